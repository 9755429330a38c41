- about: dined my husband, Rupert Shaw and Tom Arkell
  sentence: Gerald announced that an outside auditor was coming on Monday.
  none:
  - How long had you and Gerald been married?
  - What do you make of Tom Arkell?
  - Did Gerald know that you meant to leave him?
  - Tell me about Gerald.
  - How did the others react when he mentioned the auditor?
- about: the Kestrel, details
  sentence: She is Gerald's thirty-foot racer.
  none:
  - How long had you and Gerald been married?
  - Did Gerald know that you meant to leave him?
  - Did Gerald blame you for losing the race?
  - Were you on good terms with Gerald Voss?
  - Tell me about Gerald.
- about: me, marriage
  sentence: We were very happy.
  answers:
  - Would you call it a happy marriage?
  - How would you describe your marriage?
  none:
  - You were missed on the terrace during the fireworks.
  - Was anybody with you?
- about: rested
  sentence: I lay down with the curtains drawn.
  none:
  - You were missed on the terrace during the fireworks.
  - Was anybody with you?
  - Why would the commodore's wife go home just before the fireworks?
  - How did the others react when he mentioned the auditor?
  - What made you leave before the fireworks?
  answers:
  - Where had you gone?
- about: dined my husband, Rupert Shaw and Tom Arkell
  sentence: We had crab.
  none:
  - Was anybody with you?
  - Did your husband have any enemies at the club?
  - What do you make of Tom Arkell?
  - What sort of man was he?
  - How did the others react when he mentioned the auditor?
  - What made you leave before the fireworks?
- about: my husband, age
  sentence: He was sixty-six.
  none:
  - Did your husband have any enemies at the club?
  - What sort of man was he?
- about: my husband, relationship
  sentence: We were married for nineteen years.
  none:
  - Did your husband have any enemies at the club?
  - What sort of man was he?
- about: my husband, health
  sentence: He was as strong as an ox, and a good swimmer.
  none:
  - Did your husband have any enemies at the club?
  answers:
  - What sort of man was he?
- about: my husband, job
  sentence: He made his money in frozen food.
  none:
  - Did your husband have any enemies at the club?
  - What sort of man was he?
- about: Tom Arkell, relationship
  sentence: He steers our boat. I hardly know him.
  answers:
  - What do you make of Tom Arkell?
  - Describe your relationship with Tom Arkell.
  none:
  - Why would the commodore's wife go home just before the fireworks?
- about: 'item: Imogen''s phone'
  sentence: Imogen photographed bank statements in the commodore's office around 10 pm, and sent them to a lawyer to get a fair divorce.
  answers:
  - Your own phone shows that you were photographing bank statements in your husband's office.
  - Your phone shows you photographing bank statements in the commodore's office at ten.
  none:
  - What did the bank statements show?
  - The boatyard camera shows you taking lead ballast out of the boat.
  - Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.
  - Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.
  - Tom's statement and your confession prove it.
  - What did those statements show?
  - Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten.
  - The gate log shows your fob opening the pontoon gate at two minutes past ten.
  - Tom, the boatyard camera shows you taking lead ballast out of the boat.
  - Tom's statement and the gate log prove it.
- about: photographed the bank statements
  sentence: I was photographing Gerald's bank statements for my divorce lawyer.
  none:
  - Did you see anybody from the office window?
  - Did Gerald know that you meant to leave him?
  - Was there anything amiss with the club's accounts?
  - What did those statements show?
  - Tell me everything you can remember about that argument.
  - Did you see either of them after that?
  answers:
  - Yet you were writing to a divorce lawyer.
- about: me
  sentence: to get a fair divorce
  none:
  - Did you see anybody from the office window?
- about: me, marriage
  sentence: I was going to leave Gerald.
  none:
  - Did Gerald know that you meant to leave him?
  answers:
  - Yet you were writing to a divorce lawyer.
- about: sailed the Kestrel and Gerald Voss
  sentence: We came second by eleven seconds.
  none:
  - How did you get on with the commodore?
  - Where were you?
- about: Gerald Voss, relationship
  sentence: He paid me late and shouted a lot.
  answers:
  - How did you get on with the commodore?
  none:
  - Did Gerald blame you for losing the race?
- about: Gerald Voss, age
  sentence: He was sixty-six.
  none:
  - How did you get on with the commodore?
  - Did Gerald blame you for losing the race?
  - Were you on good terms with Gerald Voss?
  - How did Gerald find out?
  - He threatened you with the police, and a quarter of an hour later you were on the pontoon where he died.
  - Did you kill him?
- about: Gerald Voss, job
  sentence: He made his money in frozen food.
  none:
  - How did you get on with the commodore?
  - Did Gerald blame you for losing the race?
  - Were you on good terms with Gerald Voss?
  - Did you steal from the lifeboat fund, Mr Shaw?
  - Why did you need the money?
  - How did Gerald find out?
  - You asked him for a month to pay it back.
  - Is there money missing from the fund?
  - You said the fund is empty.
  - He threatened you with the police, and a quarter of an hour later you were on the pontoon where he died.
  - Did you kill him?
  - Tell me about the money.
- about: Gerald Voss, health
  sentence: He was as strong as an ox, and a good swimmer.
  none:
  - How did you get on with the commodore?
  - Did Gerald blame you for losing the race?
  - Were you on good terms with Gerald Voss?
  - How did Gerald find out?
  - He threatened you with the police, and a quarter of an hour later you were on the pontoon where he died.
  - Did you kill him?
- about: 'item: the boatyard camera'
  sentence: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm.
  answers:
  - The boatyard camera shows you taking lead ballast out of the boat.
  - Tom, the boatyard camera shows you taking lead ballast out of the boat.
  none:
  - Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.
  - Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.
  - Tom's statement and your confession prove it.
  - Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.
- about: 'item: Imogen''s statement'
  sentence: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.
  none:
  - The boatyard camera shows you taking lead ballast out of the boat.
  - Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.
  - Tom's statement and your confession prove it.
  - The gate log shows your fob opening the pontoon gate at two minutes past ten.
  - Tom, the boatyard camera shows you taking lead ballast out of the boat.
  - Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.
  - Tom's statement and the gate log prove it.
  answers:
  - Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.
  - Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten.
- about: me, job
  sentence: I am a retired accountant and the club's treasurer.
  none:
  - what does the treasurer of a sailing club actually do?
- about: the lifeboat fund, value
  sentence: It stands at forty thousand pounds.
  none:
  - what does the treasurer of a sailing club actually do?
  - How did you feel when he announced the audit?
- about: Gerald Voss, relationship
  sentence: He was my oldest friend.
  answers:
  - Were you on good terms with Gerald Voss?
  - How were things between the two of you?
  none:
  - How did Gerald find out?
  - You asked him for a month to pay it back.
  - He threatened you with the police, and a quarter of an hour later you were on the pontoon where he died.
  - Did you kill him?
- about: 'item: Tom''s statement'
  sentence: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.
  none:
  - Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.
  answers:
  - Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.
  - Tom's statement and your confession prove it.
  - Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.
  - Tom's statement and the gate log prove it.
- about: me
  sentence: I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday at 9:45 pm.
  none:
  - Is all forty thousand still in the bank?
- about: the Kestrel, value
  sentence: She is worth about eighty thousand.
  none:
  - Is all forty thousand still in the bank?
  - 'So you lost sixty thousand on shares and '
  - Where did the forty thousand go?
- about: argued about the lifeboat fund and Gerald Voss
  sentence: Gerald said that he would go to the police.
  none:
  - Is all forty thousand still in the bank?
  - Did you steal from the lifeboat fund, Mr Shaw?
  - Why did you need the money?
  - How did Gerald find out?
  - You asked him for a month to pay it back.
  - What would the audit have revealed?
  - Did you choose the fireworks so that nobody would hear?
  - Is there money missing from the fund?
  - Does anyone besides you ever use your gate fob?
  - You said the fund is empty.
  - Where did the forty thousand go?
  - He threatened you with the police, and a quarter of an hour later you were on the pontoon where he died.
  - Tell me about the money.
  - What did you spend it on?
  answers:
  - What was the argument about, in detail?
- about: the lifeboat fund, value
  sentence: There is nothing left in it.
  answers:
  - Is all forty thousand still in the bank?
  - Is there money missing from the fund?
  - You said the fund is empty.
  - Tell me about the money.
  none:
  - Did you steal from the lifeboat fund, Mr Shaw?
  - Why did you need the money?
  - Does anyone besides you ever use your gate fob?
  - Where did the forty thousand go?
  - What did you spend it on?
- about: me, debts
  sentence: I am comfortably off.
  none:
  - Is all forty thousand still in the bank?
- about: killed Gerald Voss
  sentence: I asked for a month to pay it back and he laughed.
  none:
  - To pay what back?
  - How much had you taken?
  - What would the audit have revealed?
  - 'So you lost sixty thousand on shares and '
  - Did you push the body into the water?
  - Pay what back?
- about: killed Gerald Voss
  sentence: It was one blow from behind, just as the rockets went up.
  none:
  - To pay what back?
  - What would the audit have revealed?
  - 'So you lost sixty thousand on shares and '
  - Did you push the body into the water?
  - Pay what back?
- about: me, debts
  sentence: I lost sixty thousand pounds on shares.
  none:
  - To pay what back?
  - How much had you taken?
  - What was it that you owed?
  - Did you choose the fireworks so that nobody would hear?
- about: dined Gerald Voss, Tom Arkell and me
  sentence: It was good enough.
  none:
  - How much had you taken?
  - When was the audit due to take place?
- about: I had emptied the lifeboat fund
  sentence: I had lost everything on shares.
  none:
  - Did you steal from the lifeboat fund, Mr Shaw?
  answers:
  - Why did you need the money?
  - Tell me about the money.
  - What did you spend it on?
- about: to stop the audit
  sentence: I had emptied the lifeboat fund.
  answers:
  - Did you steal from the lifeboat fund, Mr Shaw?
  - What would the audit have revealed?
  - Tell me about the money.
  none:
  - Why did you need the money?
- about: me
  sentence: I argued about the lifeboat fund with Gerald Voss at the club bar.
  none:
  - Why did you need the money?
  - How did Gerald find out?
  - What did you spend it on?
- about: me
  sentence: Imogen Voss dined with Gerald Voss, Tom Arkell and me at the clubhouse.
  none:
  - How did Gerald find out?
- about: me
  sentence: I killed Gerald Voss with a winch handle on the pontoon to stop the audit.
  none:
  - How did Gerald find out?
- about: killed Gerald Voss
  sentence: I killed him.
  none:
  - You asked him for a month to pay it back.
  - What would the audit have revealed?
  - Did you push the body into the water?
  - Did you go down to the pontoon meaning to hurt him?
- about: the Saltby Cup, age
  sentence: It dates from 1898.
  none:
  - Did you really polish the Saltby Cup?
- about: painted
  sentence: I'm no great hand with a brush.
  none:
  - How did the others react when he mentioned the auditor?
- about: painted
  sentence: Just a small piece of painting, nothing ambitious.
  none:
  - How did the others react when he mentioned the auditor?
  - What made you leave before the fireworks?
- about: painted
  sentence: I was using white, mostly.
  none:
  - What made you leave before the fireworks?
- about: painted
  sentence: It wants going over again.
  none:
  - What made you leave before the fireworks?
- about: polished the Saltby Cup
  sentence: I could hear the fireworks through the shutters.
  none:
  - How did you feel when he announced the audit?
- about: 'item: the gate log'
  sentence: Rupert's fob opened the pontoon gate at 10:02 pm.
  answers:
  - The gate log shows your fob opening the pontoon gate at two minutes past ten.
  - Tom's statement and the gate log prove it.
  none:
  - Tom, the boatyard camera shows you taking lead ballast out of the boat.
  - Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.
- about: me
  sentence: I checked the mooring ropes on the pontoon because the wind was getting up.
  answers:
  - Describe what you did with the ropes.
- about: Rupert Shaw, relationship
  sentence: He signs the prize cheques. Ours bounced in June.
  none:
  - Did you see Rupert Shaw at any point after dinner?
- about: removed the lead ballast
  sentence: I wanted to win on Sunday.
  none:
  - How sure are you that it was Rupert, given that it was dark?
- about: removed the lead ballast
  sentence: I took the lead out of the boat.
  none:
  - How sure are you that it was Rupert, given that it was dark?
