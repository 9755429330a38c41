- about: me, job
  sentence: I work the night till at the Fourways filling station.
  answers:
  - What do you do at the garage?
  - Are you on days or nights?
  none:
  - Do you like working nights?
  - When do you qualify?
  - Where are you staying?
  - Who relieves you?
  - What time does the fuel arrive?
  - What trade are you learning?
  - How do you serve people late at night?
- about: me, history
  sentence: I've been there eighteen months.
  answers:
  - When did you start there?
  none:
  - Who got you the job?
  - Which of you is older?
  - Have you ever been inside yourself?
  - When did you last meet him?
  - How long were you lying there tied up?
  - How long ago was that meeting?
  - Had you ever been held up before?
- about: me, studies
  sentence: By day I'm training to be an electrician.
  answers:
  - How do you spend the daytime?
  - What trade are you learning?
  none:
  - When do you qualify?
  - Are you on days or nights?
  - Who pays your college fees?
- about: me, home
  sentence: I sleep on my nan's sofa.
  answers:
  - Where are you staying?
  none:
  - What do you do at the garage?
  - Do you like working nights?
  - How do you spend the daytime?
  - Why aren't you living with your parents?
  - And when is your nan's birthday?
  - Who pays your college fees?
- about: Mr Sethi, about
  sentence: He owns this garage and two others.
  answers:
  - Who's the proprietor?
  - Is this Sethi's only business?
  none:
  - Have his other two garages ever been robbed?
  - Who's Stan?
  - What sort of build?
- about: Mr Sethi, habits
  sentence: He collects the takings himself every Monday.
  answers:
  - How does the cash get picked up?
  none:
  - Who else knows he comes on Mondays?
  - How often do people drive off?
  - Has he got form?
  - Does Stan usually come inside?
- about: Mr Sethi, grievance
  sentence: He takes it out of my wages whenever someone drives off without paying.
  answers:
  - Does he treat you fairly?
  - Who bears the loss when a motorist doesn't pay?
  none:
  - How does the cash get picked up?
  - Does he dock Donna's wages too?
  - Who does the button alert?
  - What were his exact words when he asked for the money?
  - Did he take much persuading?
  - Is this Sethi's only business?
  - Have you complained to him about it?
  - Is the garage insured?
- about: Donna, job
  sentence: She does the early shift and takes over from me at six.
  answers:
  - Who relieves you?
  - When does your shift end?
  none:
  - Who got you the job?
  - Was she on time that morning?
  - How long has Donna worked there?
- about: Donna, opinion
  sentence: She's kind, but she can't keep a secret.
  answers:
  - Is Donna discreet?
  none:
  - Any accent?
  - Has he a girlfriend who might hide him?
  - Did you tell Donna anything?
- about: Kyle, relationship
  sentence: He's my stepbrother.
  answers:
  - How are you related to Kyle?
  none:
  - Why aren't you living with your parents?
  - Does Stan know Kyle?
  - Is Kyle really Scottish?
  - Does Sethi know Kyle is your stepbrother?
- about: Kyle, record
  sentence: He did eight months for stealing motorbikes.
  answers:
  - Has he got form?
  - What was he sent down for?
  none:
  - Have his other two garages ever been robbed?
  - When was he released?
  - Did he take cigarettes as well?
  - How long are the recordings kept?
  - Did Kyle keep any of the bikes?
  - When did you last try his number?
- about: Kyle, contact
  sentence: I haven't seen him since Nan's birthday.
  answers:
  - When did you last meet him?
  - Have you two been in touch lately?
  none:
  - Who else knows he comes on Mondays?
  - How are you related to Kyle?
  - Which of you is older?
  - And when is your nan's birthday?
  - Does Stan know Kyle?
  - When did he show up?
  - Did you actually see a child?
  - How long ago was that meeting?
  - Has he a girlfriend who might hide him?
  - Has he double-crossed you?
  - When did you last try his number?
  - Does Sethi know Kyle is your stepbrother?
  - How long has Donna worked there?
- about: the tanker driver, about
  sentence: Stan delivers at about four and always stops for a tea.
  answers:
  - Who's Stan?
  - What time does the fuel arrive?
  - Does Stan usually come inside?
  none:
  - Who's the proprietor?
  - How often do people drive off?
  - Was there a vehicle waiting on the bypass?
  - Who bears the loss when a motorist doesn't pay?
  - Was the tanker on time?
- about: the door, rule
  sentence: After eleven it's meant to stay locked, and we serve through the hatch.
  answers:
  - Are customers allowed inside in the small hours?
  - How do you serve people late at night?
  none:
  - How long were you lying there tied up?
  - When does your shift end?
  - How long does the safe take?
- about: the safe, about
  sentence: It has a ten-minute time delay.
  answers:
  - Can the safe be opened straight away?
  - How long does the safe take?
  none:
  - Are customers allowed inside in the small hours?
  - How long are the recordings kept?
  - Why no alarm?
- about: the panic button, about
  sentence: It's under the counter, by my left knee.
  answers:
  - Could you have raised the alarm from where you sat?
  - Where's the emergency button?
  none:
  - Can the safe be opened straight away?
  - What colour was the helmet?
  - And where's the hammer now?
  - Which reservoir?
- about: the money, amount
  sentence: There was seven thousand, because of the bank holiday.
  answers:
  - How much did he get away with?
  - Why was there so much on the premises?
- about: the cameras, about
  sentence: They record pictures but no sound.
  answers:
  - Will I be able to hear what he said on the tape?
  - Is there audio?
- about: what happened
  sentence: A man in a crash helmet came in at ten past three.
  answers:
  - When did he show up?
  - Was his face covered?
  none:
  - Was she on time that morning?
  - When was he released?
  - Was the tanker on time?
  - Who else came in that night?
- about: I opened the door
  sentence: He said his little girl needed the toilet.
  answers:
  - Why on earth did you let him in?
  none:
  - What secret did she let out?
  - Did you actually see a child?
  - What did he do while you waited for it?
  - What did he threaten you with?
- about: the robber, looks
  sentence: He was about six foot, and thin.
  answers:
  - What sort of build?
  none:
  - How much did he get away with?
  - Was his face covered?
  - What colour was the helmet?
  - Did you know the robber?
- about: the robber, weapon
  sentence: He had a claw hammer.
  answers:
  - Was he armed?
  - What did he threaten you with?
  none:
  - Which hand was the hammer in?
  - Was he wearing gloves?
- about: the robber, voice
  sentence: He sounded Scottish.
  answers:
  - Any accent?
  none:
  - Will I be able to hear what he said on the tape?
  - What were his exact words when he asked for the money?
  - Is there audio?
  - Who has watched the recording?
  - Is Kyle really Scottish?
- about: I didn't press the button
  sentence: I just froze.
  answers:
  - Why no alarm?
  none:
  - How were you restrained?
  - Has it ever been pressed?
- about: the robber left
  sentence: He ran off across the field towards the bypass.
  answers:
  - Which way did he go?
  - Did he leave on foot?
  none:
  - Where do you think he's gone?
  - What did he carry the money in?
  - Where was the van parked during the robbery?
- about: I was tied up
  sentence: He did my wrists with cable ties.
  answers:
  - How were you restrained?
  - Rope or tape?
  none:
  - Was he armed?
  - What would you have done if a customer had pulled in?
  - How did you get that black eye?
  - Does your nan know what the pair of you did?
  - What did he do while you waited for it?
  - Was he wearing gloves?
  - Did he leave on foot?
- about: I was found
  sentence: Stan cut me loose.
  answers:
  - Who freed you?
  none:
  - What secret did she let out?
  - What did Stan say when he saw you?
  - How did he know the coast was clear?
  - What was your cut going to be?
  - What did he do with his disguise?
  - Rope or tape?
  - Did Stan ring the police or did you?
- about: I staged it
  sentence: The robbery was a set-up. Kyle was the man in the helmet.
  answers:
  - Was his face covered?
  - Did you know the robber?
  - Was this an inside job?
  none:
  - Who has watched the recording?
  - Did Stan ring the police or did you?
  - Whose helmet was it?
  - Who did Kyle steal the bikes from?
  - Who else came in that night?
- about: whose idea
  sentence: I was the one who suggested it.
  answers:
  - Did Kyle talk you into it?
  - Was this an inside job?
  none:
  - Who made that rule?
  - Who gave you the combination?
  - Whose idea was the punch?
- about: we planned it
  sentence: We worked it out in his van behind the leisure centre.
  answers:
  - Where did you two hatch this?
  - Have you two been in touch lately?
  none:
  - When did you start there?
  - Which way did he go?
  - Was there a vehicle waiting on the bypass?
  - What were you going to spend it on?
  - Where does he bank it?
  - Was this an inside job?
  - Is the garage insured?
  - Where was the van parked during the robbery?
- about: the signal
  sentence: I switched the car wash sign off when the forecourt was clear.
  answers:
  - How did he know the coast was clear?
  none:
  - Who made that rule?
  - Could you have raised the alarm from where you sat?
  - Who does the button alert?
  - Where's the emergency button?
- about: why I staged it
  sentence: I reckoned Sethi owed me for everything he'd docked.
  answers:
  - Does he treat you fairly?
  - How did you justify it to yourself?
  none:
  - Does he dock Donna's wages too?
  - Why was there so much on the premises?
  - Why on earth did you let him in?
  - Did he take much persuading?
  - What would you have done if a customer had pulled in?
  - Has he paid you?
  - What was he sent down for?
- about: the split
  sentence: We were to go halves.
  answers:
  - What was your cut going to be?
- about: my share
  sentence: I haven't had a penny. Kyle's stopped answering.
  answers:
  - Has he paid you?
  - Has he double-crossed you?
  none:
  - Is Donna discreet?
  - Did Kyle talk you into it?
  - What were you going to spend it on?
  - Does your nan know what the pair of you did?
  - Had you ever been held up before?
  - Did you tell Donna anything?
  - Did Kyle keep any of the bikes?
  - Have you two been in touch lately?
  - Has it ever been pressed?
  - Who did Kyle steal the bikes from?
- about: the helmet, afterwards
  sentence: He threw it in the reservoir.
  answers:
  - What did he do with his disguise?
  none:
  - Have you ever been inside yourself?
  - Who gave you the combination?
  - Did he take cigarettes as well?
  - Which hand was the hammer in?
  - Who freed you?
  - Where did you two hatch this?
  - Where do you think he's gone?
  - And where's the hammer now?
  - Did a doctor look at the bruise?
  - Where does he bank it?
  - What did he carry the money in?
  - Whose helmet was it?
  - Which reservoir?
- about: my bruise
  sentence: I told him to hit me once, so it would look right.
  answers:
  - How did you get that black eye?
  - Whose idea was the punch?
  none:
  - Does he treat you fairly?
  - What did Stan say when he saw you?
  - How did you justify it to yourself?
  - Did a doctor look at the bruise?
  - Have you complained to him about it?
- about: 'item: The safe timer'
  sentence: The safe's timer was started eight minutes before the robber came in.
  answers:
  - You set the delay running before he'd even arrived.
  - The safe was already counting down when he walked in.
  none:
  - You rang your stepbrother repeatedly the day before.
  - On the video a sign goes out just before he appears.
  - The footage shows you laughing with the robber.
- about: 'item: The cable ties'
  sentence: The cable ties are the brand issued at Jamie's college.
  answers:
  - You were bound with supplies from your own course.
  - those zip ties are the kind your college hands out
  none:
  - Four calls to Kyle, according to your network.
  - Kyle's DNA is on the cable ties.
  - We've dredged up the helmet.
  - Your college says you were expelled.
- about: 'item: The phone bill'
  sentence: Jamie's phone called Kyle four times on Sunday.
  answers:
  - You rang your stepbrother repeatedly the day before.
  - Four calls to Kyle, according to your network.
  none:
  - CCTV shows the car wash light being killed at five past three.
  - Stan told us you were barely tied at all.
  - Your payslips show you've lost nearly a grand in stoppages.
  - Kyle's DNA is on the cable ties.
  - Stan passed Kyle's van on the bypass.
  - You phoned Donna at half past three.
  - We've dredged up the helmet.
- about: 'item: The footage'
  sentence: The footage shows the car wash sign going dark at 3:05 am.
  answers:
  - On the video a sign goes out just before he appears.
  - CCTV shows the car wash light being killed at five past three.
  none:
  - You set the delay running before he'd even arrived.
  - those zip ties are the kind your college hands out
  - The delivery driver reckons you could have wriggled free.
  - Stan passed Kyle's van on the bypass.
  - You phoned Donna at half past three.
- about: 'item: Stan''s statement'
  sentence: Stan says the ties were loose enough to slip off.
  answers:
  - The delivery driver reckons you could have wriggled free.
  - Stan told us you were barely tied at all.
  none:
  - The safe was already counting down when he walked in.
  - You were bound with supplies from your own course.
  - Payroll confirms how much he held back from you.
- about: 'item: The wage slips'
  sentence: The wage slips show nine hundred pounds deducted from Jamie's pay.
  answers:
  - Your payslips show you've lost nearly a grand in stoppages.
  - Payroll confirms how much he held back from you.
  none:
  - The footage shows you laughing with the robber.
  - Your college says you were expelled.
