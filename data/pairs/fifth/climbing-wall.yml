- about: me, job
  sentence: I set the routes at The Crux and check the ropes.
  answers:
  - Who's responsible for the safety of the kit?
  - Who designs the climbs?
  none:
  - Does anyone double-check your work?
  - What's your mountain experience?
- about: me, history
  sentence: I guided in the Alps for ten summers.
  answers:
  - What's your mountain experience?
  none:
  - Which mountain was that on?
  - Who founded The Crux?
- about: me, injury
  sentence: I lost three toes to frostbite.
  answers:
  - Why the limp?
  - Have you ever been injured yourself?
  none:
  - Did you ever lose a client?
  - Did you find any defects?
  - What had you two fallen out over?
  - Has one ever failed here?
  - Did you have a change of heart?
- about: me, share
  sentence: I own a quarter of the business.
  answers:
  - Have you a financial stake?
  - Are you an employee or a part-owner?
  none:
  - How often are they overhauled?
  - What with?
  - How much is on the table?
  - What would your quarter have fetched?
  - Who reads the log?
- about: Tess Arden, role
  sentence: She's the majority owner.
  answers:
  - Who has the controlling interest?
  none:
  - Where did Tess get her capital?
  - Who else knew she used that lane?
  - Why does she prefer lane four?
  - Is Ingrid in favour of selling?
  - Who's the prospective purchaser?
  - Who else can operate the picker?
  - Are you an employee or a part-owner?
  - Who founded The Crux?
  - Who's on the front desk?
  - What's Ingrid's profession?
- about: Tess Arden, relationship
  sentence: We were climbing partners for fifteen years.
  answers:
  - How long have you roped up together?
  none:
  - Is Tess married?
  - How long had she been lying there?
  - Have you been to see her?
  - Does she trust you?
  - Had she consulted you about selling?
  - How long have she and Ingrid been married?
- about: Tess Arden, habits
  sentence: She trains alone before we open, always on lane four.
  answers:
  - Was her routine predictable?
  - Would anybody else have been in when she trained?
  none:
  - How far did she drop?
  - Has she said what she remembers?
  - Where was Ingrid that morning?
  - When did Vertigo first approach her?
- about: Tess Arden, condition
  sentence: She has a broken pelvis, but she'll walk again.
  answers:
  - How badly is she hurt?
  - Will she be paralysed?
  none:
  - Who fits them when they come back?
- about: Ollie, job
  sentence: He does reception and the children's parties.
  answers:
  - What does Ollie do?
  - Who's on the front desk?
  none:
  - Is he a qualified instructor?
  - Who else can operate the picker?
  - Does Ollie have keys?
  - Did the boy's parents complain?
- about: Ollie, mistake
  sentence: He once let a boy go up with his harness undone.
  answers:
  - Has he ever been careless?
  none:
  - What does Ollie do?
  - Is he a qualified instructor?
  - Was the boy hurt?
  - Does Ollie have keys?
  - Did Ollie help with the inspection?
- about: Ollie, and Tess
  sentence: She'd put him on a final warning.
  answers:
  - Was his job at risk?
  - Had he a reason to resent her?
  none:
  - Was her routine predictable?
  - When will they let her home?
  - Does Ingrid climb?
  - Who raised the alarm?
  - Did you try to warn her?
  - Does Tess realise it was you?
  - Will she be paralysed?
  - Did Ollie help with the inspection?
  - Have the police interviewed Ollie?
  - Why did Tess want to sell?
  - Does Ollie know about the Vertigo offer?
- about: Ingrid, about
  sentence: She's Tess's wife, and an anaesthetist.
  answers:
  - Is Tess married?
  - What's Ingrid's profession?
  none:
  - Does Ingrid climb?
  - How does her wife regard you?
  - Whose rasp was it?
- about: Ingrid, opinion of me
  sentence: She's never liked me. She thinks I'm reckless.
  answers:
  - How does her wife regard you?
  - Does she trust you?
  none:
  - Why does she prefer lane four?
  - How badly is she hurt?
  - Has she asked for you?
  - Has she said what she remembers?
- about: the chain
  sentence: A company called Vertigo has offered two million for the place.
  answers:
  - Who's the prospective purchaser?
  - How much is on the table?
  none:
  - Have you a financial stake?
  - What did you pay for your quarter?
  - Who has the controlling interest?
  - What weight will it hold?
  - Who services them?
  - Who has access to the spares?
- about: the auto belay, about
  sentence: It's a reel at the top that lowers you gently if you let go.
  answers:
  - How does the device work?
  - What's an auto belay?
  none:
  - Which of you is the better climber?
  - Where's the tool now?
- about: the auto belay, service
  sentence: They go back to the maker once a year.
  answers:
  - How often are they overhauled?
  - Who services them?
  none:
  - Who's responsible for the safety of the kit?
  - Have they pulled out now?
  - How does the device work?
  - Who fits them when they come back?
  - How long does an inspection take you?
  - Who designs the climbs?
  - What's an auto belay?
  - Who has access to the spares?
  - How frequently do you inspect?
  - How long did the cutting take?
  - Who has a key to your van?
- about: the wall, height
  sentence: Lane four is twelve metres.
  answers:
  - How tall is that climb?
  - How high is the wall?
- about: the store
  sentence: The spares are kept in a cage under the stairs.
  answers:
  - Where do you keep replacement parts?
  none:
  - Is anything missing from the cage?
  - Where was the van parked?
- about: what happened
  sentence: I did my weekly inspection on Sunday after closing.
  answers:
  - When was it last checked?
  - How frequently do you inspect?
  none:
  - Does anyone double-check your work?
  - Did you ever lose a client?
  - How long does an inspection take you?
  - What time did you get away?
  - Did you falsify the safety sheet?
- about: I inspected the gear
  sentence: Everything I looked at was perfect.
  answers:
  - Did you find any defects?
  - Was the webbing frayed when you checked it?
  none:
  - Had you tested how much it would bear?
- about: I stayed on
  sentence: I put up a new route in the bouldering room.
  answers:
  - What kept you there so late?
  none:
  - Which mountain was that on?
  - How long have you roped up together?
  - Has anyone climbed the new route?
  - How did you get to the top?
  - What did you hope to gain?
  - Where were you when you got the news?
  - What did you write in the log?
- about: I left
  sentence: I locked up at about eleven and walked to my van.
  answers:
  - What time did you get away?
  - Who locked up on Sunday?
  none:
  - You said "were". When did you stop?
  - Where did you go after you saw the ambulance?
- about: the fall
  sentence: She came off from roughly halfway.
  answers:
  - How far did she drop?
  - Was she at the top when she fell?
  none:
  - When will they let her home?
  - Have they pulled out now?
  - How tall is that climb?
  - Where did this argument take place?
  - Did she wear a helmet?
  - When did Vertigo first approach her?
  - How high is the wall?
  - What time was she found?
  - How long did the cutting take?
  - How long have she and Ingrid been married?
- about: she was found
  sentence: The cleaner heard her shouting at ten to seven.
  answers:
  - Who raised the alarm?
  - What time was she found?
  none:
  - How long had she been lying there?
  - How did you hear?
  - Did she wear a helmet?
- about: I was told
  sentence: Ollie texted me while I was having breakfast.
  answers:
  - How did you hear?
  - Where were you when you got the news?
  none:
  - How did he take the warning?
  - What did you text back?
  - Did the boy's parents complain?
  - Where was Ingrid that morning?
  - Who locked up on Sunday?
  - Who told you she'd agreed?
- about: I argued with Tess
  sentence: She'd agreed to sell without asking me.
  answers:
  - What had you two fallen out over?
  - Had she consulted you about selling?
  none:
  - Where did Tess get her capital?
  - What gave her the idea you're reckless?
  - Is Ingrid in favour of selling?
  - Why not just phone her?
  - Has she asked for you?
  - Does Tess realise it was you?
  - Could you have blocked the sale?
  - Who told you she'd agreed?
  - Why did Tess want to sell?
- about: I sabotaged it
  sentence: I cut most of the way through the webbing.
  answers:
  - Did you interfere with the line?
  none:
  - Is there matting underneath?
  - Why did you give up guiding?
  - Was the webbing frayed when you checked it?
  - Did you use a knife?
  - Did the cleaner touch the rope?
- about: the tool
  sentence: I used a wood rasp, so it would look like wear.
  answers:
  - What with?
  - Did you use a knife?
  none:
  - Is there matting underneath?
  - Had you tested how much it would bear?
- about: I reached it
  sentence: I went up in the cherry picker.
  answers:
  - How did you get to the top?
  none:
  - What did you pay for your quarter?
  - Which of you is the better climber?
  - Has anyone climbed the new route?
  - What would your quarter have fetched?
  - Where did you go after you saw the ambulance?
- about: why I did it
  sentence: I thought an accident would scare the buyers off.
  answers:
  - What did you hope to gain?
  none:
  - What weight will it hold?
  - Why did you give up guiding?
  - Could you have blocked the sale?
  - Did you set the alarm?
- about: my intention
  sentence: It was meant to snap when she tugged it on the ground.
  answers:
  - Were you trying to kill her?
  none:
  - Why the limp?
  - What gave her the idea you're reckless?
  - Where did this argument take place?
  - Why not just phone her?
  - Was she at the top when she fell?
  - Did the cleaner touch the rope?
- about: the rasp, afterwards
  sentence: I dropped it down behind the wall panels.
  answers:
  - Where's the tool now?
  none:
  - Where do you keep replacement parts?
  - Is anything missing from the cage?
  - Where was the van parked?
  - Whose rasp was it?
  - Would you have let the lad take the rap?
- about: second thoughts
  sentence: I drove back at dawn to stop her, but the ambulance was already there.
  answers:
  - Did you try to warn her?
  - Did you have a change of heart?
  none:
  - You said "were". When did you stop?
  - What kept you there so late?
  - What did you text back?
  - Were you trying to kill her?
  - Did the paramedics see you?
  - Would anybody else have been in when she trained?
  - Did you set the alarm?
- about: the log
  sentence: I ticked lane four as passed.
  answers:
  - Did you falsify the safety sheet?
  - What did you write in the log?
  none:
  - Who else knew she used that lane?
  - How did he take the warning?
  - When was it last checked?
  - Did you interfere with the line?
  - Who has a key to your van?
  - Who reads the log?
- about: the hospital
  sentence: I've not been able to face visiting.
  answers:
  - Have you been to see her?
  none:
  - Did the paramedics see you?
  - Have you ever been injured yourself?
  - Has one ever failed here?
- about: Ollie, blame
  sentence: I'd have spoken up if they'd charged him.
  answers:
  - Would you have let the lad take the rap?
  none:
  - Has he ever been careless?
  - Was the boy hurt?
  - Was his job at risk?
  - Had he a reason to resent her?
  - Have the police interviewed Ollie?
  - Does Ollie know about the Vertigo offer?
- about: 'item: The webbing'
  sentence: Under a microscope the webbing shows tool marks.
  answers:
  - Magnified, that strap was clearly filed.
  - The lab says the tape didn't wear through, it was worked on.
  none:
  - Bits of the strap were all over your jumper.
  - Under the terms of the deal you'd be out of a job.
  - We found a rasp in your van.
- about: 'item: The lift''s meter'
  sentence: The cherry picker's meter shows it ran at 10:35 pm on Sunday.
  answers:
  - The access platform was in use on Sunday night.
  - Its own clock says the lift went up at twenty-five to eleven.
  none:
  - You were filmed driving nearby when you claim you were eating breakfast.
  - It came through its service the week before without a fault.
  - The alarm shows you left at one in the morning.
- about: 'item: The fibres'
  sentence: Yellow nylon fibres were found on Callum's fleece.
  answers:
  - Bits of the strap were all over your jumper.
  - we got yellow threads off your clothing
  none:
  - Magnified, that strap was clearly filed.
  - The manufacturer had only just certified it.
  - Tess's harness had been cut as well.
  - We found a rasp in your van.
  - The manufacturer recalled that model.
- about: 'item: The traffic camera'
  sentence: A traffic camera caught Callum's van near the centre at 7:05 am.
  answers:
  - Your number plate was read round the corner just after seven.
  - You were filmed driving nearby when you claim you were eating breakfast.
  none:
  - Its own clock says the lift went up at twenty-five to eleven.
  - The buyers' paperwork gets rid of you.
  - A camera shows Ollie's bike outside at midnight.
- about: 'item: The contract'
  sentence: The sale contract says Callum will not be kept on.
  answers:
  - Under the terms of the deal you'd be out of a job.
  - The buyers' paperwork gets rid of you.
  none:
  - we got yellow threads off your clothing
  - Tess's harness had been cut as well.
  - A camera shows Ollie's bike outside at midnight.
  - You wrote to Vertigo warning them off.
- about: 'item: The service certificate'
  sentence: The maker passed the unit as sound nine days earlier.
  answers:
  - The manufacturer had only just certified it.
  - It came through its service the week before without a fault.
  none:
  - The lab says the tape didn't wear through, it was worked on.
  - The access platform was in use on Sunday night.
  - Your number plate was read round the corner just after seven.
  - You wrote to Vertigo warning them off.
  - The manufacturer recalled that model.
  - The alarm shows you left at one in the morning.
