- about: me, job
  sentence: I maintain the big telescope on night shifts.
  answers:
  - what do you maintain?
  - What's your role here?
  'yes':
  - you work nights?
  'no':
  - you only work days?
  none:
  - how big is the telescope?
  - Have you got a doctorate?
- about: me, job
  sentence: I never finished my doctorate, so I'm only an assistant.
  answers:
  - why are you only an assistant?
  - What's your role here?
  'yes':
  - you started a doctorate?
  'no':
  - Have you got a doctorate?
  none:
  - what was your doctorate on?
  - you work nights?
- about: me, job
  sentence: I joined the observatory in March 2016.
  answers:
  - when did you join?
  - How long have you been on the staff?
  'yes':
  - you were here by 2017?
  'no':
  - you were on the staff in 2015?
  none:
  - why did you join the observatory?
  - Do you enjoy it?
- about: me, family
  sentence: I'm an only child.
  answers:
  - how many other children did your parents have?
  - How many siblings have you got?
  'yes':
  - you grew up without siblings?
  'no':
  - Do you have a sister?
  none:
  - where did you live as a child?
  - do you have a child?
- about: me, family
  sentence: My twin sister nurses our father in Leeds.
  answers:
  - who nurses your father?
  - What relatives have you got?
  'yes':
  - Do you have a sister?
  'no':
  - is your father dead?
  none:
  - what's wrong with your father?
  - Is your mother alive?
- about: me, debts
  sentence: I pay two hundred a month on a student loan.
  answers:
  - how much do you pay a month?
  - What kind of borrowing have you got?
  'yes':
  - are you repaying a loan?
  'no':
  - it's all paid off?
  none:
  - how much is left on the loan?
  - Ever missed a payment?
- about: me, debts
  sentence: I haven't paid the mortgage for four months.
  answers:
  - how long since you paid the mortgage?
  - What are you behind on?
  'yes':
  - Ever missed a payment?
  'no':
  - are you up to date?
  none:
  - how much do you pay a month?
  - has the bank written?
- about: me, residence
  sentence: I don't live on the mountain; I come up from Skelby.
  answers:
  - where do you live?
  - Which town is home?
  'yes':
  - you commute?
  'no':
  - you live on the mountain?
  none:
  - how far is Skelby?
  - Do you rent?
- about: me, residence
  sentence: I share the staff lodge with two students.
  answers:
  - who do you share the lodge with?
  - where do you live?
  'yes':
  - you have housemates?
  'no':
  - you live alone?
  none:
  - what do the two students study?
  - Do you get on with them?
- about: me, key
  sentence: Dr Achebe gave me the dome key last winter.
  answers:
  - who gave you the dome key?
  - How do you come to have access?
  'yes':
  - you got it from Achebe?
  'no':
  - you got it this morning?
  none:
  - why did she give you the key?
  - Does it open the archive too?
- about: me, key
  sentence: I don't know the code for the archive.
  answers:
  - what's the archive code?
  - Give me the combination.
  'yes':
  - the code's a mystery to you?
  'no':
  - do you know the code?
  none:
  - who knows the archive code?
  - Has it been changed?
- about: me, record
  sentence: I lost my licence for a year for drink-driving.
  answers:
  - why did you lose your licence?
  - What convictions do you have?
  'yes':
  - were you ever banned?
  'no':
  - it was for speeding?
  none:
  - which year did you lose it?
  - Was anyone hurt?
- about: me, car
  sentence: My van hasn't started since Monday.
  answers:
  - since when has the van been dead?
  - What kind of vehicle do you own?
  'yes':
  - has it broken down?
  'no':
  - is it running?
  none:
  - why won't the van start?
  - is it white?
- about: me, hobbies
  sentence: I go rock climbing most weekends.
  answers:
  - how often do you go climbing?
  - What do you do for fun?
  'yes':
  - Can you climb?
  'no':
  - you climb only once a year?
  none:
  - where do you go climbing?
  - Do you own a rope?
- about: me, hobbies
  sentence: I can't climb, and I don't own a rope.
  answers:
  - how well do you climb?
  - What sort of mountaineer are you?
  'yes':
  - climbing's beyond you?
  'no':
  - Can you climb?
  - Do you own a rope?
  none:
  - who owns the rope?
  - can you swim?
- about: Dr Achebe, job
  sentence: Dr Achebe directs the observatory.
  answers:
  - who directs the observatory?
  - What's her position?
  'yes':
  - is she in charge?
  'no':
  - is she a junior?
  none:
  - since when has she directed it?
  - Is she popular?
- about: Dr Achebe, opinion
  sentence: I admire her, though she never says thank you.
  answers:
  - what does she never say?
  - How do you feel about Achebe?
  'yes':
  - you look up to her?
  'no':
  - does she thank people?
  none:
  - why does she never say thank you?
  - is she in charge?
- about: Tomas Lind, relationship
  sentence: Tomas was my student for three years.
  answers:
  - how long was Tomas your student?
  - How do you know him?
  'yes':
  - you taught him?
  'no':
  - he taught you?
  none:
  - what did Tomas study?
  - Was he bright?
- about: Tomas Lind, details
  sentence: Tomas can't see a thing without his glasses.
  answers:
  - what does Tomas need to see?
  - How's his eyesight?
  'yes':
  - does he wear glasses?
  'no':
  - he has perfect vision?
  none:
  - where are his glasses?
  - did he see anything that night?
- about: Priya Nair, details
  sentence: Priya is left-handed and wears her watch on the right.
  answers:
  - where does Priya wear her watch?
  - Who's the southpaw?
  'yes':
  - is she left-handed?
  'no':
  - is she right-handed?
  none:
  - what make is her watch?
  - does she wear glasses?
- about: Priya Nair, relationship
  sentence: Priya isn't my girlfriend, whatever people say.
  answers:
  - what's the truth about you and Priya?
  - Explain the romance rumours.
  'yes':
  - the rumours are wrong?
  'no':
  - is she your girlfriend?
  none:
  - who is your girlfriend?
  - Is she seeing Tomas?
- about: the meteorite, value
  sentence: A dealer offered sixty thousand for the meteorite.
  answers:
  - how much did the dealer offer?
  - What would that rock sell for?
  'yes':
  - has anyone bid for it?
  'no':
  - he offered only six thousand?
  none:
  - which dealer made the offer?
  - Was the offer accepted?
- about: the meteorite, details
  sentence: The meteorite weighs thirty kilos.
  answers:
  - what does the meteorite weigh?
  - How heavy is it?
  'yes':
  - more than twenty kilos?
  'no':
  - more than fifty kilos?
  none:
  - What would that rock sell for?
  - is it magnetic?
- about: the dome, distance
  sentence: It takes twelve minutes to walk from the lodge to the dome.
  answers:
  - how long is the walk to the dome?
  - How far apart are the two buildings?
  'yes':
  - under a quarter of an hour?
  'no':
  - under five minutes?
  none:
  - who walked from the lodge to the dome?
  - Is the path lit?
- about: the dome, details
  sentence: There are no cameras inside the dome.
  answers:
  - how many cameras are inside?
  - What surveillance does it have?
  'yes':
  - the inside goes unfilmed?
  'no':
  - is there CCTV in the dome?
  none:
  - why are there no cameras?
  - is there one in the car park?
- about: the archive, contents
  sentence: The archive holds glass plates going back to 1890.
  answers:
  - how far back do the plates go?
  - What's stored in there?
  'yes':
  - some are over a century old?
  'no':
  - they're all modern?
  none:
  - how many plates does it hold?
  - Are they valuable?
- about: the logbook, contents
  sentence: The logbook has no entry for Friday.
  answers:
  - which day has no entry?
  - What's missing from the record?
  'yes':
  - Friday's blank?
  'no':
  - was Friday written up?
  none:
  - who keeps the logbook?
  - is Thursday blank?
- about: observed Saturn with Tomas
  sentence: Tomas and I watched Saturn from ten until two.
  answers:
  - how long did you watch Saturn?
  - Who was with you?
  'yes':
  - you were together at midnight?
  'no':
  - you were alone at midnight?
  none:
  - why were you watching Saturn?
  - Did you take pictures?
- about: observed Saturn with Tomas
  sentence: We took no pictures, because of the cloud.
  answers:
  - why did you take no pictures?
  - What was the weather like?
  'yes':
  - was it cloudy?
  'no':
  - Did you take pictures?
  none:
  - when did the cloud lift?
  - was it cold?
- about: drove down to Skelby
  sentence: I drove down for diesel at about seven.
  answers:
  - what did you drive down for?
  - When did you go to town?
  'yes':
  - you went for fuel?
  'no':
  - you went on foot?
  none:
  - how much diesel did you get?
  - Have you a receipt?
- about: emailed Dr Achebe
  sentence: I emailed her my resignation on Thursday.
  answers:
  - what did you email her?
  - When did you quit?
  'yes':
  - you resigned in writing?
  'no':
  - you sent it on Monday?
  none:
  - why did you resign?
  - Has she replied?
- about: saw Priya on the path
  sentence: Priya was heading uphill with a wheelbarrow.
  answers:
  - which way was Priya heading?
  - What did she have with her?
  'yes':
  - she was going up?
  'no':
  - she was going down?
  none:
  - what was in the wheelbarrow?
  - Did she see you?
- about: saw Priya on the path
  sentence: She didn't notice me, and I didn't call out.
  answers:
  - what did you call out?
  - How did Priya react to seeing you?
  'yes':
  - you kept quiet?
  'no':
  - Did she see you?
  none:
  - which way was Priya heading?
  - were you hiding?
- about: reset the generator
  sentence: I reset the generator after it cut out for twenty minutes.
  answers:
  - how long was the generator out?
  - Who got the power back?
  'yes':
  - was there a blackout?
  'no':
  - it ran without a break?
  none:
  - why did the generator cut out?
  - Had it happened before?
- about: ate in the canteen
  sentence: I ate soup by myself in the canteen.
  answers:
  - where did you eat?
  - What was supper?
  'yes':
  - Were you alone?
  'no':
  - Tomas ate with you?
  none:
  - what kind of soup was it?
  - was it after eight?
- about: borrowed the ladder
  sentence: I borrowed the ladder from Tomas and never gave it back.
  answers:
  - who did you borrow the ladder from?
  - Whose is it?
  'yes':
  - he lent it to you?
  'no':
  - did you return it?
  none:
  - why did you borrow the ladder?
  - Has he asked for it?
- about: stole the meteorite
  sentence: I wheeled the meteorite out under a tarpaulin.
  answers:
  - how did you get the meteorite out?
  - Who stole the rock?
  'yes':
  - was it covered?
  'no':
  - you carried it in your arms?
  none:
  - where did you get the tarpaulin?
  - Were you alone?
- about: faked the data
  sentence: I invented the comet readings to keep my grant.
  answers:
  - why did you invent the readings?
  - What did you falsify?
  'yes':
  - the figures are made up?
  'no':
  - the figures are real?
  none:
  - how big is your grant?
  - did Achebe suspect?
- about: cracked the mirror
  sentence: I cracked the mirror with a spanner, but not on purpose.
  answers:
  - what did you crack the mirror with?
  - Who did the damage?
  'yes':
  - was it an accident?
  'no':
  - was it deliberate?
  none:
  - when did you crack the mirror?
  - Can it be repaired?
- about: pushed Tomas
  sentence: I pushed Tomas off the gantry when he threatened to report me.
  answers:
  - why did you push Tomas?
  - How did he come to fall?
  'yes':
  - he'd threatened you?
  'no':
  - he simply slipped?
  none:
  - how high is the gantry?
  - Did you call for help?
