- about: me, job
  sentence: I repair clocks in the back room at Adler's.
  answers:
  - what do you repair?
  - How are you employed?
  'yes':
  - you work at Adler's?
  'no':
  - your bench is in the front window?
  none:
  - how many clocks are in the back room?
  - Do you serve customers?
- about: me, job
  sentence: I'm not allowed to serve customers or touch the till.
  answers:
  - what aren't you allowed to do?
  - Which duties are you kept from?
  'yes':
  - the till's off limits?
  'no':
  - Do you serve customers?
  none:
  - who serves the customers?
  - do you mind?
- about: me, job
  sentence: My apprenticeship has two more years to run.
  answers:
  - how long has it left to run?
  - When will you qualify?
  'yes':
  - you're still training?
  'no':
  - are you fully qualified?
  none:
  - who arranged your apprenticeship?
  - Will you stay on after?
- about: me, family
  sentence: My grandmother brought me up in Antwerp.
  answers:
  - who brought you up?
  - Where was your childhood spent?
  'yes':
  - you grew up in Belgium?
  'no':
  - your parents raised you?
  none:
  - why did your grandmother bring you up?
  - is she still living?
- about: me, family
  sentence: We never had children, my late wife and I.
  answers:
  - how many children did you have?
  - Tell me about your family.
  'yes':
  - are you a widower?
  'no':
  - is your wife alive?
  none:
  - when did your wife die?
  - did you want any?
- about: me, debts
  sentence: I ended up in debt by backing my friend's invention.
  answers:
  - how did you end up in debt?
  - What swallowed your savings?
  'yes':
  - it was a bad investment?
  'no':
  - it was drink?
  none:
  - what was the invention?
  - Is it a large sum?
- about: me, debts
  sentence: I don't owe much, forty pounds at most.
  answers:
  - how much do you owe?
  - What size are your debts?
  'yes':
  - it's under fifty?
  'no':
  - Is it a large sum?
  none:
  - how did you end up in debt?
  - is it owed to Adler?
- about: me, residence
  sentence: I have an attic across the street from the shop.
  answers:
  - where's your attic?
  - Where do you live?
  'yes':
  - you live opposite?
  'no':
  - you live across town?
  none:
  - what do you pay for the attic?
  - Were you home that night?
- about: me, residence
  sentence: I haven't slept at home since the burglary.
  answers:
  - since when haven't you slept at home?
  - What drove you out of your own bed?
  'yes':
  - you've been staying elsewhere?
  'no':
  - you slept at home last night?
  none:
  - where have you been sleeping?
  - was much taken?
- about: me, key
  sentence: I have a key to the shutters but none to the safe.
  answers:
  - which key do you have?
  - What can't you open?
  'yes':
  - can you unlock the shutters?
  'no':
  - Have you a safe key?
  none:
  - who has the key to the safe?
  - can you turn off the alarm?
- about: me, key
  sentence: Mr Adler gave me the safe key when he went into hospital.
  answers:
  - when did he give you the key?
  - How do you come to have it?
  'yes':
  - Have you a safe key?
  'no':
  - you took it without asking?
  none:
  - why did he go into hospital?
  - can you unlock the shutters?
- about: me, record
  sentence: I did four years in Parkhurst for safe-breaking.
  answers:
  - where did you do your four years?
  - What were you convicted of?
  'yes':
  - Have you been to prison?
  'no':
  - it was four months?
  none:
  - whose safe did you break?
  - Does Adler know?
- about: me, record
  sentence: Mr Adler knows nothing of my conviction.
  answers:
  - what does Adler know of your conviction?
  - Who have you hidden your past from?
  'yes':
  - you have a record?
  'no':
  - Does Adler know?
  none:
  - what was your conviction for?
  - does Miriam know?
- about: me, car
  sentence: I share a grey Morris with my brother-in-law.
  answers:
  - who do you share it with?
  - What car do you use?
  'yes':
  - someone else drives it too?
  'no':
  - is it green?
  none:
  - when did you buy the Morris?
  - Did he have it on Friday?
- about: me, hobbies
  sentence: I pick locks for fun, at a club.
  answers:
  - where do you pick locks?
  - What's your hobby?
  'yes':
  - could you open a lock without its key?
  'no':
  - you only do it alone at home?
  none:
  - how long have you been in the club?
  - have you tried the shop's?
- about: Mr Adler, details
  sentence: Mr Adler's hands shake too much for fine work.
  answers:
  - why can't he do fine work?
  - What's the old man's trouble?
  'yes':
  - has he a tremor?
  'no':
  - are his hands steady?
  none:
  - since when have his hands shaken?
  - Has he seen a doctor?
- about: Mr Adler, opinion
  sentence: He has never been anything but kind to me.
  answers:
  - how kind has he been?
  - How does Adler treat you?
  'yes':
  - is he a good employer?
  'no':
  - does he bully you?
  none:
  - what kind of watches does he like?
  - is he kind to Miriam?
- about: Miriam Adler, relationship
  sentence: Miriam is the boss's niece, not his daughter.
  answers:
  - whose niece is Miriam?
  - How is she related to Adler?
  'yes':
  - he's her uncle?
  'no':
  - he's her father?
  none:
  - who is Miriam's father?
  - Will she inherit?
- about: Miriam Adler, job
  sentence: She keeps the counter and does the engraving.
  answers:
  - who does the engraving?
  - What's Miriam's work?
  'yes':
  - she deals with customers?
  'no':
  - the engraving's all sent out?
  none:
  - where did she learn engraving?
  - is she full-time?
- about: Miriam Adler, details
  sentence: Miriam doesn't wear perfume; it gives her a rash.
  answers:
  - why doesn't she wear perfume?
  - Which scent does she use?
  'yes':
  - she reacts badly to it?
  'no':
  - does she wear scent?
  none:
  - where does she get the rash?
  - does she wear lipstick?
- about: Captain Royle, relationship
  sentence: The Captain's been a customer of ours since before the war.
  answers:
  - since when has he been a customer?
  - How do you know Royle?
  'yes':
  - he's a long-standing client?
  'no':
  - he first came in last week?
  none:
  - what did the Captain do in the war?
  - Does he pay promptly?
- about: Captain Royle, opinion
  sentence: I don't think he's a real captain.
  answers:
  - what do you think of his rank?
  - What's suspicious about Royle?
  'yes':
  - you think he's an impostor?
  'no':
  - you believe he's genuine?
  none:
  - what's his real name?
  - he's a long-standing client?
- about: the Breguet, value
  sentence: The Breguet would make thirty thousand at auction.
  answers:
  - what would it make at auction?
  - How valuable is the watch?
  'yes':
  - it's worth five figures?
  'no':
  - it's worth three hundred?
  none:
  - when is the auction?
  - Does it still go?
- about: the Breguet, details
  sentence: It hasn't ticked since 1940.
  answers:
  - when did it last tick?
  - What condition is the movement in?
  'yes':
  - has it stopped?
  'no':
  - Does it still go?
  none:
  - why did it stop in 1940?
  - is it gold?
- about: the safe, contents
  sentence: The safe held nine watches and a bag of loose rubies.
  answers:
  - how many watches were in the safe?
  - What was locked away?
  'yes':
  - were there gems in it?
  'no':
  - were the rubies set?
  none:
  - whose watches were they?
  - Was there cash as well?
- about: the police station, distance
  sentence: The police station is just three doors down.
  answers:
  - how many doors down is it?
  - Where's the nearest constable?
  'yes':
  - it's on this street?
  'no':
  - it's a bus ride away?
  none:
  - who went to the police station?
  - is it manned at night?
- about: the alarm, details
  sentence: The alarm covers the front door but not the skylight.
  answers:
  - what does the alarm cover?
  - Where's the weak spot in your security?
  'yes':
  - is the front door wired?
  'no':
  - is the skylight wired?
  none:
  - who installed the alarm?
  - Did it ring that night?
- about: wound the clocks
  sentence: I wound all the clocks at eight, as I do every morning.
  answers:
  - when did you wind the clocks?
  - What's your first chore of the day?
  'yes':
  - it's a daily routine?
  'no':
  - you left some unwound?
  none:
  - how long does winding the clocks take?
  - was Miriam in yet?
- about: showed Royle the Breguet
  sentence: I let the Captain hold it for a minute or so.
  answers:
  - how long did he hold it?
  - Who handled the watch?
  'yes':
  - he touched it?
  'no':
  - it stayed under glass?
  none:
  - why did he want to hold it?
  - Did he make an offer?
- about: showed Royle the Breguet
  sentence: He made no offer, but he asked when we closed.
  answers:
  - what did he ask?
  - How much did Royle bid?
  'yes':
  - he wanted to know your hours?
  'no':
  - Did he make an offer?
  none:
  - when do you close?
  - he touched it?
- about: delivered a clock
  sentence: I took a carriage clock to the vicarage on foot.
  answers:
  - where did you take the clock?
  - What was the delivery?
  'yes':
  - did you walk?
  'no':
  - did you drive?
  none:
  - when did you get to the vicarage?
  - Was the vicar in?
- about: delivered a clock
  sentence: The vicar wasn't in, so I left it with his housekeeper.
  answers:
  - who did you leave it with?
  - Who can confirm the delivery?
  'yes':
  - the housekeeper took it?
  'no':
  - Was the vicar in?
  none:
  - where was the vicar?
  - did you walk?
- about: heard glass break
  sentence: I heard glass break just as the church struck two.
  answers:
  - when did you hear the glass?
  - What sound did you notice?
  'yes':
  - it was at two?
  'no':
  - it was at midnight?
  none:
  - who broke the glass?
  - Did you look out?
- about: visited Adler in hospital
  sentence: I took him grapes and stayed till the end of visiting.
  answers:
  - what did you take him?
  - How long were you at the bedside?
  'yes':
  - you brought fruit?
  'no':
  - you left early?
  none:
  - when does visiting end?
  - was he awake?
- about: argued with Miriam
  sentence: Miriam accused me of copying the key, and I denied it.
  answers:
  - what did Miriam accuse you of?
  - What was the quarrel about?
  'yes':
  - she suspected you?
  'no':
  - you admitted it?
  none:
  - where did she accuse you?
  - Did anyone overhear?
- about: closed the shop
  sentence: I pulled the shutters down but forgot to set the alarm.
  answers:
  - what did you forget?
  - Why was the bell silent?
  'yes':
  - were the shutters down?
  'no':
  - did you set the alarm?
  none:
  - when did you pull the shutters down?
  - had you forgotten before?
- about: swapped the Breguet
  sentence: I made a copy over six months and put it in the safe.
  answers:
  - how long did the copy take?
  - Who built the fake?
  'yes':
  - the one in the safe was a replica?
  'no':
  - you bought the copy?
  none:
  - what did the copy cost to make?
  - Have you still got the original?
- about: swapped the Breguet
  sentence: I stole it, but I don't have it now. Royle does.
  answers:
  - who has it now?
  - Where did the original end up?
  'yes':
  - it's with Royle?
  'no':
  - Have you still got the original?
  none:
  - when did you steal it?
  - did he pay you?
- about: staged the break-in
  sentence: I smashed the skylight from inside to make it look like burglars.
  answers:
  - why did you smash the skylight?
  - Who faked the robbery?
  'yes':
  - it was an inside job?
  'no':
  - it was broken from the roof?
  none:
  - what did you smash it with?
  - Did you cut yourself?
- about: stole the rubies
  sentence: I took three rubies and left the rest, thinking nobody would count them.
  answers:
  - how many rubies did you take?
  - Why did you expect to get away with it?
  'yes':
  - you left some behind?
  'no':
  - you took the whole bag?
  none:
  - how many rubies were left?
  - have you sold them?
