- about: me, job
  sentence: I've been caretaker here for eight years.
  answers:
  - how long have you been caretaker?
  none:
  - Describe your duties at the school for me.
- about: me, keys
  sentence: I have a key to every door, but not to the safe.
  answers:
  - I assume you've got keys to everything.
  - Explain to me who has access to the exams office and the safe.
  - Which keys do you carry?
  - Do you know the combination of the safe?
  none:
  - who knows the code to the safe?
  - Who holds a key to the safe, then?
  - what spare key?
- about: repaired the boiler
  sentence: The pilot light keeps going out.
  none:
  - I assume you've got keys to everything.
  - you kept a brewing log, Owen. in your own handwriting.
  - Which keys do you carry?
  answers:
  - what was wrong with the boiler?
- about: Fiona Marsh, relationship
  sentence: She always says good night. Most of them don't.
  none:
  - did you see Fiona at all that evening?
  - When did you last see Mrs Marsh that evening?
  - 'you promised not to hide anything, so: did you take the papers?'
  - what did she do with them after?
  - Did you see or hear anything unusual at all that night?
  answers:
  - what do you make of her, off the record?
- about: Mrs Anand, job
  sentence: She is the exams officer. She goes home at five.
  none:
  - so from the darkroom, did you see or hear anybody near the exams office?
  - Explain to me who has access to the exams office and the safe.
  - straight question then, did you take the exam papers?
  - who do you tutor, anyone sitting this exam?
  - did you go into the exams office at all on tuesday?
  - From the darkroom, did you notice anybody going towards the exams office?
  - went into the exams office.
  - How would taking exam papers pay off a loan?
  - Revision notes, an hour after you stole the exam papers?
- about: the exam papers, details
  sentence: There were twenty-four in a sealed packet, for Thursday's exam.
  none:
  - so from the darkroom, did you see or hear anybody near the exams office?
  - were the papers still there when you left?
  - straight question then, did you take the exam papers?
  - when did you last see the papers yourself?
  - 'you promised not to hide anything, so: did you take the papers?'
  - did you go into the exams office at all on tuesday?
  - From the darkroom, did you notice anybody going towards the exams office?
  - Did you take those papers?
  - borrowed them, did you.
  - went into the exams office.
  - Was somebody paying you for the papers?
  - How would taking exam papers pay off a loan?
  - What was in it?
  - Revision notes, an hour after you stole the exam papers?
- about: 'item: the brewing log'
  sentence: A log in Owen's writing says that he was brewing beer in the darkroom from 6:30 to 8 pm on Tuesday.
  answers:
  - show the brewing log
  - Owen, we've found a brewing log in your handwriting that puts you in the darkroom from half six to eight.
  none:
  - your card opened the exams office at 7:04.
  - bad news, Owen watched you open the safe with the spare key and take the papers.
  - Owen's statement and the door record prove it.
  - Owen saw you open the safe with the spare key and take the papers.
  - Tell me about these loans.
  - A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine.
  - We found that envelope in Lomax's car with the exam papers still inside.
  - Owen's statement and the envelope prove it.
- about: the safe, details
  sentence: It is an old green one that opens with a key.
  none:
  - can you open that safe?
  - did you touch the safe while you were in there?
  - do you have a key to it or not
  - were the papers still there when you left?
  - where's the safe key kept?
  - was the safe open or shut when you went in?
  - Which keys do you carry?
  - what spare key?
  - where does that live?
  - how'd you get hold of the spare key?
  - What do you know about a spare key to the safe?
  - went into the exams office.
  - 'You opened the safe with the spare key, '
  answers:
  - Do you know the combination of the safe?
- about: marked homework
  sentence: I did thirty books.
  none:
  - and who has one?
  - how are your results lately, head breathing down your neck?
  - Did you make any copies?
  answers:
  - what kept you in the lab that late?
  - what were you doing before 7?
- about: marked homework
  sentence: It was Year Ten on electrolysis.
  none:
  - what kept you in the lab that late?
  - how are your results lately, head breathing down your neck?
- about: taught chemistry
  sentence: It was a last revision class.
  none:
  - what kept you in the lab that late?
  - and you never popped out, not even for the loo?
  - how are your results lately, head breathing down your neck?
  - what were you doing before 7?
  - How have your chemistry results been lately?
- about: taught chemistry
  sentence: Nine of them came.
  none:
  - what kept you in the lab that late?
  - and you never popped out, not even for the loo?
  - how are your results lately, head breathing down your neck?
  - what were you doing before 7?
  - How have your chemistry results been lately?
- about: Owen Pryce, relationship
  sentence: He is a dear. He lets me stay late.
  none:
  - what kept you in the lab that late?
  - did you know Owen's running a brewery in the darkroom?
  - and you'd have let Owen carry the can, wouldn't you
  - Was Owen involved in any way?
- about: 'item: the door record'
  sentence: Fiona's card opened the exams office at 7:04 pm.
  answers:
  - your card opened the exams office at 7:04.
  - Owen's statement and the door record prove it.
  none:
  - bad news, Owen watched you open the safe with the spare key and take the papers.
- about: swam
  sentence: I did forty lengths.
  none:
  - straight question then, did you take the exam papers?
  - did you see anyone hanging about, a pupil maybe?
  - who found out they were missing?
  - do you do any private tutoring on the side?
  - how are your results lately, head breathing down your neck?
  - Tell me about these loans.
  - Did you make any copies?
  - Did you meet anyone at the leisure centre?
- about: me, job
  sentence: I am head of chemistry, and I tutor a little on the side.
  answers:
  - do you do any private tutoring on the side?
  none:
  - what were you doing before 7?
  - who do you tutor, anyone sitting this exam?
  - How have your chemistry results been lately?
- about: me, debts
  sentence: I have only the mortgage.
  answers:
  - any money trouble?
- about: me, age
  sentence: I am thirty-nine.
  none:
  - what were you doing before 7?
- about: Jasper Lomax, grades
  sentence: He got a D in the mocks.
  none:
  - who do you tutor, anyone sitting this exam?
  - sold them to Lomax at the Crown to pay your debts.
- about: ate
  sentence: It was all right.
  none:
  - was the safe open or shut when you went in?
- about: ate
  sentence: I didn't have a great deal.
  none:
  - was the safe open or shut when you went in?
- about: ate
  sentence: Something plain and simple.
  none:
  - was the safe open or shut when you went in?
- about: ate
  sentence: I'm not a fussy eater.
  none:
  - was the safe open or shut when you went in?
- about: the exams office, details
  sentence: It is on the first floor, across from the old darkroom.
  none:
  - did you go into the exams office at all on tuesday?
  - From the darkroom, did you notice anybody going towards the exams office?
- about: me
  sentence: Fiona Marsh stole the exam papers with the spare key from the exams office.
  none:
  - where does that live?
  - what did she do with them after?
- about: 'item: Owen''s statement'
  sentence: From the darkroom, Owen saw Fiona open the safe with the spare key and take the papers.
  answers:
  - bad news, Owen watched you open the safe with the spare key and take the papers.
  - Owen's statement and the door record prove it.
  - Owen saw you open the safe with the spare key and take the papers.
  - Owen's statement and the envelope prove it.
  none:
  - Tell me about these loans.
  - A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine.
  - We found that envelope in Lomax's car with the exam papers still inside.
- about: brewed beer
  sentence: I brew beer in the old darkroom.
  none:
  - From the darkroom, did you notice anybody going towards the exams office?
  - Did you take those papers?
- about: brewed beer
  sentence: It's just the right temperature.
  none:
  - From the darkroom, did you notice anybody going towards the exams office?
  - Did you take those papers?
- about: stole the exam papers
  sentence: I meant to have them back before anyone looked.
  answers:
  - borrowed them, did you.
  none:
  - how'd you get hold of the spare key?
  - did you make copies?
  - so why didn't you put them back?
  - has any pupil actually seen them?
  - who were you going to sell them to?
  - Was somebody paying you for the papers?
  - Did you meet anyone at the leisure centre?
  - How would taking exam papers pay off a loan?
  - Revision notes, an hour after you stole the exam papers?
  - You sold him the papers, didn't you?
- about: stole the exam papers
  sentence: I took the papers.
  none:
  - borrowed them, did you.
  - how'd you get hold of the spare key?
  - did you make copies?
  - so why didn't you put them back?
  - has any pupil actually seen them?
  - Was somebody paying you for the papers?
  - Revision notes, an hour after you stole the exam papers?
  - You sold him the papers, didn't you?
- about: stole the exam papers
  sentence: The packet went out under a pile of exercise books.
  none:
  - borrowed them, did you.
  - how'd you get hold of the spare key?
  - did you make copies?
  - so why didn't you put them back?
  - has any pupil actually seen them?
  - Was somebody paying you for the papers?
  - What was in it?
  - Revision notes, an hour after you stole the exam papers?
  - You sold him the papers, didn't you?
- about: me, debts
  sentence: My ex-husband left me with thirty thousand in loans.
  none:
  - borrowed them, did you.
  - was someone paying you for this?
  - did you make copies?
  - so why didn't you put them back?
  - has any pupil actually seen them?
  - who were you going to sell them to?
  - Was somebody paying you for the papers?
  - Did you make any copies?
  - Did you meet anyone at the leisure centre?
  - How would taking exam papers pay off a loan?
  - What did you do with the money?
  answers:
  - Tell me about these loans.
  - How much do you owe, and to whom?
- about: Jasper Lomax, details
  sentence: He needs an A in chemistry for medical school.
  none:
  - How have your chemistry results been lately?
- about: me
  sentence: I stole the exam papers with the spare key from the exams office to pay off my loans.
  none:
  - How would taking exam papers pay off a loan?
- about: 'item: the waiter''s statement'
  sentence: A waiter at the Crown saw Fiona sell Victor Lomax something in an envelope at about 8:45 pm.
  answers:
  - A waiter at the Crown saw you hand Victor Lomax an envelope at quarter to nine.
  none:
  - We found that envelope in Lomax's car with the exam papers still inside.
  - Owen's statement and the envelope prove it.
- about: me
  sentence: I sold revision notes to Victor Lomax at the Crown Hotel.
  none:
  - How much did he pay you?
- about: 'item: the envelope'
  sentence: The envelope from the Crown was found in Lomax's car, with the exam papers inside.
  answers:
  - We found that envelope in Lomax's car with the exam papers still inside.
  - Owen's statement and the envelope prove it.
- about: sold the exam papers and Victor Lomax
  sentence: Lomax gave me five thousand pounds for them.
  answers:
  - 'I''ll ask again: how much did he give you?'
  - sold them to Lomax at the Crown to pay your debts.
  none:
  - What did you do with the money?
  - 'You opened the safe with the spare key, '
- about: sold the exam papers and Victor Lomax
  sentence: Jasper knew nothing about it.
  none:
  - 'I''ll ask again: how much did he give you?'
  - 'You opened the safe with the spare key, '
  - sold them to Lomax at the Crown to pay your debts.
- about: Victor Lomax, details
  sentence: He is Jasper's father. He owns three car showrooms.
  none:
  - 'I''ll ask again: how much did he give you?'
- about: me
  sentence: I sold the exam papers to Victor Lomax at the Crown Hotel to pay off my loans.
  none:
  - 'I''ll ask again: how much did he give you?'
- about: sold the exam papers and Victor Lomax
  sentence: He paid in fifties.
  none:
  - What did you do with the money?
  - 'You opened the safe with the spare key, '
  - sold them to Lomax at the Crown to pay your debts.
- about: the spare key, location
  sentence: It is supposed to be kept in the staff room.
  none:
  - 'You opened the safe with the spare key, '
- about: Jasper Lomax, relationship
  sentence: He is in my upper sixth set.
  none:
  - sold them to Lomax at the Crown to pay your debts.
