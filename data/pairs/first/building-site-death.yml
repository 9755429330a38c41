- about: me, job
  sentence: I'm the site foreman, with thirty men under me.
  answers:
  - What's your job here?
  - how big is your crew
  'yes':
  - You're the gaffer?
  'no':
  - are you just a labourer?
  none:
  - who do you report to?
  - How many turned up on Monday?
- about: me, health
  sentence: I haven't climbed a ladder since my knee operation.
  answers:
  - When were you last up a ladder?
  'no':
  - Did you take the ladder that night?
  'yes':
  - you've had surgery?
  none:
  - which knee?
  - Did you use the hoist?
- about: me, money
  sentence: I get a twenty-thousand bonus if we finish by October.
  answers:
  - What's in it for you if the job's on time?
  - when's the deadline
  'yes':
  - Would a delay cost you?
  'no':
  - it's flat wages and nothing more?
  none:
  - are you on schedule?
  - Do the men get a bonus?
- about: me, vehicle
  sentence: I drive a white Transit with the firm's name on the side.
  answers:
  - What do you drive?
  - colour of your vehicle?
  'yes':
  - is it a company-marked van?
  'no':
  - A black saloon, isn't it?
  none:
  - Where was it parked?
  - who else drives it?
- about: Tomas Reka, job
  sentence: He was a scaffolder, and the men's safety rep as well.
  answers:
  - What did the dead man do?
  - who spoke for the lads on safety
  'yes':
  - Did he put up scaffolding?
  'no':
  - he was an electrician?
  none:
  - how long had he been on site?
  - Who's the rep now?
- about: Tomas Reka, habits
  sentence: He never went up without clipping on his harness.
  answers:
  - How careful was he at height?
  'yes':
  - Did he always use his safety gear?
  'no':
  - was he one to go up unclipped?
  none:
  - where's his harness now?
  - Do you wear one?
- about: Gwen Harcourt, role
  sentence: She's the developer, and she only visits on Fridays.
  answers:
  - Who's Harcourt?
  - how often is she here
  'no':
  - Was she here on Monday?
  'yes':
  - it's her development?
  none:
  - what does she talk about when she comes?
  - Is she short of money?
- about: Lee Stubbs, relationship
  sentence: He's my sister's lad, and I got him the job.
  answers:
  - How do you know Lee?
  - how did he come to be hired
  'yes':
  - He's your nephew?
  'no':
  - no relation of yours?
  none:
  - What does he do here?
  - what's your sister's name?
- about: the scaffold, inspection
  sentence: It was last checked on the third, and nothing was wrong.
  answers:
  - When was it inspected?
  - what did the check find
  'yes':
  - Did it pass?
  'no':
  - were any faults noted?
  none:
  - who checked it?
  - How high is it?
- about: the site gate, details
  sentence: It has a padlock, and the combination hasn't changed in a year.
  answers:
  - How's the site secured?
  'yes':
  - Would last month's number still work?
  'no':
  - do you change the code weekly?
  none:
  - what's the combination?
  - Was it locked on Monday?
- about: the concrete, quality
  sentence: It's a cheaper mix than the drawings call for.
  answers:
  - What's wrong with the concrete?
  'no':
  - Is it up to spec?
  'yes':
  - someone's been cutting corners on materials?
  none:
  - who supplies it?
  - Who did the drawings?
- about: did the timesheets
  sentence: I was in the cabin with the blinds down from five till seven.
  answers:
  - Where were you at six?
  - how long did the paperwork take
  'no':
  - Were the blinds open?
  'yes':
  - you were in the site office?
  none:
  - did anyone come in?
  - How many hours did Tomas put down?
- about: talked to Tomas Reka in the canteen
  sentence: He said he was going to the inspectors, and I begged him to wait a week.
  answers:
  - What did he tell you?
  - what did you ask of him
  'yes':
  - Was he about to blow the whistle?
  'no':
  - You urged him to go straight away?
  none:
  - did he agree?
  - What did you have to eat?
- about: heard a shout
  sentence: It was one short cry, and then a clatter of poles.
  answers:
  - What did you hear?
  'yes':
  - was there a crash afterwards?
  'no':
  - Did the screaming go on for long?
  none:
  - where were you at the time?
  - Whose voice was it?
- about: found the body
  sentence: He was on his back by the skip, and his helmet was yards away.
  answers:
  - Where was he lying?
  - describe the scene as you found it
  'no':
  - Was he wearing his hard hat?
  'yes':
  - face up?
  none:
  - was he breathing?
  - When did you find him?
- about: sent the men home early
  sentence: The wind was getting too strong for the crane.
  answers:
  - Why did you clear the site?
  'yes':
  - Was it down to the weather?
  'no':
  - it was a still day?
  none:
  - what time did they go?
  - Who drives the crane?
- about: phoned Gwen Harcourt
  sentence: I told her there'd been an accident, and she said to ring the lawyers first.
  answers:
  - What were her instructions?
  - what did you say on that call
  'yes':
  - Did she mention solicitors?
  'no':
  - Her first thought was an ambulance?
  none:
  - did you ring them?
  - How long was the call?
- about: saw a youth by the fence
  sentence: He had a red bike and rode off towards the station.
  answers:
  - Which way did the kid go?
  - what was he riding
  'yes':
  - was he cycling?
  'no':
  - He left on foot?
  none:
  - How old was he?
  - was there a hole in the fence?
- about: changed my boots
  sentence: The old pair let in water, so I threw them in the skip.
  answers:
  - Why the new boots?
  - where are the old ones
  'yes':
  - Were they leaking?
  'no':
  - you've still got them at home?
  none:
  - what size are you?
  - Where did you buy the new pair?
- about: me, motive
  sentence: He'd found out I was taking backhanders from the concrete firm.
  answers:
  - What did he have on you?
  - why did he have to be silenced
  'yes':
  - Were you taking bribes?
  'no':
  - he knew nothing about it?
  none:
  - how much did they pay you?
  - How did he find out?
- about: loosened the guard rail
  sentence: I undid two couplers on the fifth lift with his own spanner.
  answers:
  - How did you rig it?
  - which level
  'yes':
  - Did you use his tool?
  'no':
  - the rail came loose by itself?
  none:
  - when did you do that?
  - Where's the spanner?
- about: lured Tomas Reka up
  sentence: I told him a sheet was flapping loose at the top.
  answers:
  - How did you get him up there?
  'yes':
  - You gave him a reason to climb?
  'no':
  - Did he go up without a word from you?
  none:
  - what did he say back?
  - Who fixed the sheet?
- about: killed Tomas Reka
  sentence: I never laid a hand on him; he leaned on the rail and it went.
  answers:
  - How did he come to fall?
  'no':
  - Did you push him?
  - there was a struggle, you grabbed him
  'yes':
  - the barrier gave way?
  none:
  - how far did he fall?
  - Did you go to help?
- about: took his phone
  sentence: I smashed it and dropped it in the next morning's pour.
  answers:
  - What happened to his mobile?
  - how did you get rid of it
  'yes':
  - Is it in the concrete?
  'no':
  - is it still in one piece?
  none:
  - what was on it?
  - Where's your phone?
- about: me, temper
  sentence: I shout a lot, but I've never hit anyone.
  answers:
  - What's your temper like?
  'yes':
  - Do you raise your voice?
  'no':
  - ever thumped a man?
  none:
  - has anyone hit you?
  - Who was shouting on Monday?
- about: the floodlights, details
  sentence: They come on by timer at eight and go off at dawn.
  answers:
  - When is the site lit?
  'yes':
  - are they automatic?
  'no':
  - Does someone have to switch them on?
  none:
  - who set the timer?
  - How many are there?
- about: 'item: the couplers'
  sentence: Two couplers from the fallen rail were unscrewed, not broken.
  answers:
  - Those clamps were undone by hand.
  - the rail fittings didn't snap, somebody slackened them
  - Look at these couplers. Not a crack in them.
  - show him the scaffold clips
  none:
  - Your prints are on the rail.
  - his harness had been cut
  - Lee saw you with a spanner.
- about: 'item: the hoist log'
  sentence: The hoist went to the fifth lift at 5:20 pm on Barry's fob.
  answers:
  - Your fob took the hoist up at twenty past five.
  - the lift records have you on level five
  - You didn't need a ladder, did you? Here's the hoist data.
  - show the hoist printout
  none:
  - The crane driver saw you on the fifth level.
  - your fob opened the gate at midnight
  - Your boot prints are on the top boards.
- about: 'item: Tomas''s notebook'
  sentence: Tomas's notebook lists short concrete deliveries, with "Barry knows" underlined.
  answers:
  - He wrote "Barry knows". Knows what?
  - Reka kept a list of the dodgy loads
  - Your name's in his little book.
  - show the dead man's notes
  none:
  - He emailed the inspectors about you.
  - his widow says he was afraid of you
  - The lab tested the concrete.
- about: 'item: the cash envelope'
  sentence: An envelope from Mixwell holding £4,000 was found in Barry's van.
  answers:
  - Four grand in your van. Whose is it?
  - we found the envelope from the concrete people
  - Explain this bundle of cash.
  - present the Mixwell money
  none:
  - Mixwell's manager admits bribing you.
  - your bank shows big deposits
  - We found his phone in your van.
- about: 'item: the call record'
  sentence: Barry rang Gwen Harcourt at 6:12 pm and the ambulance at 6:41.
  answers:
  - You rang the boss half an hour before 999.
  - your phone bill shows who you called first
  - Twenty-nine minutes between these two calls.
  - show the call log
  none:
  - We have a recording of what you told her.
  - you texted Tomas at six
  - Harcourt says you confessed.
- about: 'item: the tenant''s video'
  sentence: A video from the flats opposite shows Barry tightening the rail after the fall.
  answers:
  - Someone filmed you fixing the rail afterwards.
  - watch this clip from the flats
  - You're on a neighbour's video, up there after he fell.
  - play the tenant's footage
  none:
  - A tenant heard you two arguing.
  - the gate camera shows you leaving
  - We have film of you loosening it beforehand.
