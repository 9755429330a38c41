- about: me, job
  sentence: I'm chief cashier at the Market Street branch.
  answers:
  - What position do you hold?
  - Which branch are you at?
  none:
  - How many cashiers are under you?
  - Who's your superior?
  - Who usually countersigns yours?
  - What do they pay you?
- about: me, history
  sentence: I joined at seventeen and I'm fifty-eight now.
  answers:
  - How long have you been with the society?
  - What age are you?
  - Have you ever worked anywhere else?
  none:
  - When are you due to retire?
  - Three years? Why ever not?
  - Were you ever in the branch after hours?
  - Over what period?
  - Which branch are you at?
  - How far out was your till?
- about: me, home
  sentence: My wife is in a care home, so I'm on my own.
  answers:
  - Who do you live with?
  - Where is your wife?
  none:
  - What age are you?
  - Is your wife aware?
- about: me, holidays
  sentence: I haven't taken a day's leave in three years.
  answers:
  - When did you last have time off?
  none:
  - How long have you been with the society?
  - When are you due to retire?
  - How often do you visit her?
  - How long did you stay with her?
  - Have you ever worked anywhere else?
- about: Ms Rahman, job
  sentence: She's the branch manager, sent from head office in the spring.
  answers:
  - Who's your superior?
  - How long has Rahman been here?
  none:
  - Who is responsible for training him?
- about: Ms Rahman, relationship
  sentence: She got the post I'd applied for, but I bear her no grudge.
  answers:
  - Do you resent her?
  - Were you passed over for promotion?
  none:
  - Have you reprimanded him for that?
  - Why didn't she get anything through the post?
  - Does she know you applied for her job?
  - Is her mind still sharp?
  - Does Rahman know about Jean's fees?
- about: Ms Rahman, changes
  sentence: She wants to do away with passbooks altogether.
  answers:
  - What reforms has she in mind?
  - Is she a moderniser?
  none:
  - How do the customers feel about losing their passbooks?
  - Does Rahman know about Jean's fees?
- about: Toby, job
  sentence: He's the trainee on the second window.
  answers:
  - Who's Toby?
  - Is Toby experienced?
  none:
  - What position do you hold?
  - Who is responsible for training him?
  - Who hired him?
- about: Toby, about
  sentence: He writes his password on the back of his hand.
  answers:
  - Is he careful about security?
  - Could a colleague have learned his password?
  none:
  - Tell me about the account holder.
  - What did Toby tell them?
  - Where's that notebook now?
  - Has he been suspended?
  - Did Toby never notice the entries?
  - Why write it all down?
- about: Toby, spending
  sentence: He turned up in a new sports car last month.
  answers:
  - Has anybody on the staff been splashing out?
  - When did he get the car?
  none:
  - How did he afford it?
  - Who will pay for Jean now?
  - Is Toby experienced?
  - Has he been suspended?
  - Did Toby never notice the entries?
  - Who lent Toby the money for the car?
- about: Miss Ellery, about
  sentence: She's a retired headmistress of ninety-one.
  answers:
  - Tell me about the account holder.
  - What was her profession?
  none:
  - Who's Toby?
  - Which school was she head of?
  - Who's her next of kin?
  - Who will pay for Jean now?
  - Has Miss Ellery been told?
  - Is she a moderniser?
  - Where did Miss Ellery's savings come from?
- about: Miss Ellery, visits
  sentence: She hasn't set foot in the branch since her fall.
  answers:
  - Tell me about the account holder.
  - Does she still come in?
  none:
  - How often do you visit her?
  - What reforms has she in mind?
  - Has anybody on the staff been splashing out?
  - Have you ever been to her house?
  - Has Miss Ellery been told?
  - When did she go into the home?
  - How long is the niece staying?
  - Has the niece ever met you?
- about: Miss Ellery, family
  sentence: Her only relative is a niece in Canada.
  answers:
  - Who's her next of kin?
  - Has she any children?
  none:
  - Who do you live with?
  - Does the niece stand to inherit?
  - Whose funeral was it?
  - Where did Miss Ellery's savings come from?
  - Which care home is it?
- about: the niece, complaint
  sentence: She noticed the balance when she came over for a funeral.
  answers:
  - Who spotted the shortfall?
  none:
  - When did she have this fall?
  - Does the niece stand to inherit?
  - Is her mind still sharp?
  - Has the niece ever met you?
  - When did the niece complain?
- about: the account, amount
  sentence: Forty-two thousand pounds is missing from it.
  answers:
  - What sum are we talking about?
  none:
  - How many cashiers are under you?
  - How much is left in the account?
  - What checks are there on large withdrawals?
  - And did you find the twelve pounds?
  - What does the home charge?
  - How much had you saved before it ran out?
- about: withdrawals, rule
  sentence: Anything over a thousand needs a second person's initials.
  answers:
  - What checks are there on large withdrawals?
  - At what amount is a second person needed?
  none:
  - Has nobody insisted you take leave?
  - Who usually countersigns yours?
  - Will there be redundancies?
  - What was the biggest single withdrawal?
- about: the slips, storage
  sentence: They're bundled daily and sent to the basement.
  answers:
  - Where would I find the old slips?
  none:
  - How do the customers feel about losing their passbooks?
  - Do other customers have theirs held?
  - Will there be redundancies?
  - How long are the slips kept?
- about: the statements
  sentence: Hers were marked to be held at the branch.
  answers:
  - Why didn't she get anything through the post?
  none:
  - Why did head office send her here?
  - Were you passed over for promotion?
  - Which school was she head of?
  - Do other customers have theirs held?
  - How did you manage her signature?
  - Does she send you a card every year?
  - Which accounts did they examine?
  - Didn't you expect her to check?
- about: what happened
  sentence: I called on Miss Ellery at home on the third of March.
  answers:
  - Have you ever been to her house?
  - What date was your house call?
  none:
  - When did she have this fall?
  - Who spotted the shortfall?
  - Whose funeral was it?
  - Who answered the door?
  - Who called them in?
  - When did she go into the home?
  - When did he get the car?
  - What time did you go home that night?
  - When did you take it from her?
  - When did the niece complain?
- about: I called on her
  sentence: She wanted help with a form for her heating allowance.
  answers:
  - What was the purpose of the visit?
  none:
  - Why did head office send her here?
  - Did she get her allowance?
  - What did you say to them?
  - Did you ask the council for help with the fees?
  - Why her, of all your customers?
  - What was her profession?
  - Did she offer you tea?
- about: I called on her
  sentence: Her cleaner let me in.
  answers:
  - Have you ever been to her house?
  - Who answered the door?
  none:
  - Do you resent her?
  - Have you reprimanded him for that?
  - Does she still come in?
  - How long has the cleaner worked for her?
  - Was it you, Norman?
  - Would you have let him go to prison?
  - Does she know you applied for her job?
  - Who hired him?
  - Did the manager know you'd gone there?
  - Did she offer you tea?
  - Whose machine did you use?
- about: what happened
  sentence: I stayed late on the night before the audit.
  answers:
  - Were you ever in the branch after hours?
  none:
  - What kept you?
  - What date was your house call?
  - What time did you go home that night?
- about: I stayed late
  sentence: My till was out by twelve pounds and I wanted to find it.
  answers:
  - What kept you?
  - How far out was your till?
  none:
  - And did you find the twelve pounds?
- about: the audit
  sentence: Two men from Halifax spent three days with us.
  answers:
  - How long were the auditors here?
  - Where were the auditors from?
  none:
  - How long has Rahman been here?
  - At what amount is a second person needed?
  - Which accounts did they examine?
- about: I was interviewed
  sentence: I told them I had no explanation.
  answers:
  - What did you say to them?
  none:
  - Has nobody insisted you take leave?
  - Did they tell you why you didn't get it?
  - What did Toby tell them?
  - Did the manager know you'd gone there?
- about: the shredder
  sentence: It jammed, and I had to empty it by hand.
  answers:
  - Why were you rummaging in the shredder?
  none:
  - What were you shredding?
  - How did you dodge the countersigning?
  - Was it one lump or dribs and drabs?
- about: I took the money
  sentence: I drew it out myself, a little at a time.
  answers:
  - Was it you, Norman?
  - Was it one lump or dribs and drabs?
  none:
  - How did he afford it?
  - Did you ask the council for help with the fees?
  - Have you touched anyone else's account?
  - Who lent Toby the money for the car?
  - Who else used the shredder?
- about: I forged her name
  sentence: I traced it from a Christmas card.
  answers:
  - How did you manage her signature?
  none:
  - Who called them in?
  - Why is it the trainee's name on the transactions?
  - Has she any children?
  - Where were the auditors from?
  - When did you take it from her?
- about: I avoided checks
  sentence: I never went above nine hundred and fifty.
  answers:
  - How did you dodge the countersigning?
  - Was it one lump or dribs and drabs?
  - What was the biggest single withdrawal?
  none:
  - Would you have let him go to prison?
  - Have you touched anyone else's account?
  - Did you keep track?
- about: I used Toby's login
  sentence: I put them through on his terminal when he was at lunch.
  answers:
  - Why is it the trainee's name on the transactions?
  - Whose machine did you use?
  none:
  - Is he careful about security?
  - Where do you keep your own password?
  - Could a colleague have learned his password?
  - Who else used the shredder?
- about: why I took the money
  sentence: Jean's fees are fourteen hundred a week, and our savings had gone.
  answers:
  - Where did it all go?
  - What does the home charge?
  none:
  - Did they tell you why you didn't get it?
  - What sum are we talking about?
  - How much is left in the account?
  - What was the purpose of the visit?
  - Did she get her allowance?
  - Why were you rummaging in the shredder?
  - What do they pay you?
  - How much had you saved before it ran out?
  - Why write it all down?
- about: why I chose her
  sentence: I thought she'd die without ever looking.
  answers:
  - Why her, of all your customers?
  - Didn't you expect her to check?
- about: how long
  sentence: It went on for about ten months.
  answers:
  - Over what period?
  none:
  - When did you last have time off?
  - Three years? Why ever not?
  - How long did you stay with her?
  - How long has the cleaner worked for her?
  - How long were the auditors here?
  - Where did it all go?
  - How long is the niece staying?
  - How long are the slips kept?
  - How long have you and Jean been married?
- about: my record
  sentence: I wrote every sum in a notebook.
  answers:
  - Did you keep track?
  none:
  - What were you shredding?
  - Does she send you a card every year?
  - What have you done with her book?
  - Is the passbook in your house?
- about: the passbook
  sentence: It's behind the bath panel at home.
  answers:
  - What have you done with her book?
  - Is the passbook in your house?
  none:
  - Where do you keep your own password?
  - Where would I find the old slips?
  - Who has the basement key?
  - Where's that notebook now?
  - Where is your wife?
  - Which care home is it?
- about: my wife, knowledge
  sentence: Jean doesn't know what year it is, let alone this.
  answers:
  - Is your wife aware?
  none:
  - Who has the basement key?
  - How long have you and Jean been married?
- about: 'item: The slips'
  sentence: Forty-five withdrawal slips bear exactly identical signatures.
  answers:
  - Nobody signs their name the same way forty-five times.
  - Lay these forms on top of each other and the signatures match perfectly.
  none:
  - That's your writing on the hold form.
  - Toby says he caught you at his terminal.
- about: 'item: The care home''s receipts'
  sentence: The care home's receipts show Norman paying in cash.
  answers:
  - You've been settling your wife's bills in banknotes.
  - The nursing home says you always bring cash.
  none:
  - A witness has you looking in the old lady's bureau.
  - Medical records show she was an inpatient on half a dozen of those days.
  - The care home has threatened in writing to evict Jean.
  - We found tracing paper in your till drawer.
  - Her doctor's notes say she has dementia.
- about: 'item: The lunch rota'
  sentence: The rota shows Toby was out whenever a withdrawal was made.
  answers:
  - Each time money came out, the trainee was on his break.
  - The timetable puts Toby off the premises for all of them.
  none:
  - You wrote the instruction that stopped her post.
  - Her home help watched you going into her desk.
  - She was on a ward when she's supposed to have been at your counter.
  - We found tracing paper in your till drawer.
- about: 'item: The hold request'
  sentence: The request to hold her statements is in Norman's handwriting.
  answers:
  - You wrote the instruction that stopped her post.
  - That's your writing on the hold form.
  none:
  - Lay these forms on top of each other and the signatures match perfectly.
  - The cleaner says you offered her money.
  - We've pieced together the shredded statements.
- about: 'item: The cleaner''s statement'
  sentence: The cleaner saw Norman open Miss Ellery's bureau.
  answers:
  - Her home help watched you going into her desk.
  - A witness has you looking in the old lady's bureau.
  none:
  - You've been settling your wife's bills in banknotes.
  - The timetable puts Toby off the premises for all of them.
  - The cleaner says you offered her money.
  - The care home has threatened in writing to evict Jean.
  - Toby says he caught you at his terminal.
  - We've pieced together the shredded statements.
- about: 'item: The hospital record'
  sentence: Miss Ellery was in hospital on six of the withdrawal dates.
  answers:
  - She was on a ward when she's supposed to have been at your counter.
  - Medical records show she was an inpatient on half a dozen of those days.
  none:
  - Nobody signs their name the same way forty-five times.
  - The nursing home says you always bring cash.
  - Each time money came out, the trainee was on his break.
  - Her doctor's notes say she has dementia.
