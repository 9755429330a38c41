- about: me, job
  sentence: I'm head nurse at Fenwick Veterinary Surgery.
  answers:
  - What's your position here?
  - are you a vet
  none:
  - do you live nearby
  - Who's in charge of the practice?
  - Does Fenwick treat small animals or large?
  - Where did you train?
  - where was Fenwick on Sunday
  - who's on maternity leave
- about: me, experience
  sentence: I qualified eleven years ago.
  answers:
  - how long have you been a nurse
  none:
  - What's your position here?
  - when did this start
  - Are you a user?
  - when were you made head nurse
  - How long has Bev been there?
- about: me, pets
  sentence: I have two greyhounds and a deaf cat.
  answers:
  - Any animals of your own?
  none:
  - are you a vet
  - how many dogs were in overnight
  - what are your dogs called
  - Who has a key to your cottage?
  - who owns the spaniel
  - Are you afraid of them?
- about: me, car
  sentence: I drive a green Fiesta.
  answers:
  - what do you drive
  none:
  - how much do you normally buy in
  - what's the dealer's name
  - does anyone borrow your car
  - What was he driving?
- about: me, home
  sentence: I've a cottage at Saxby, six miles out.
  answers:
  - do you live nearby
  none:
  - what do you drive
  - any visitors
  - Where did you train?
  - do you own the cottage
  - Where is Josh now?
  - how long was the back door open
  - will you be struck off
- about: Mr Fenwick, about
  sentence: He's the senior partner and mostly does horses.
  answers:
  - Who's in charge of the practice?
  - Does Fenwick treat small animals or large?
  none:
  - does he keep good records
  - who's Josh
  - Is he older than you?
  - who's on reception
  - How old is Mr Fenwick?
  - who are the other partners
  - what does Josh do for work
  - who draws up the rota
  - who does he sell it to
- about: Mr Fenwick, character
  sentence: He's brilliant with animals and hopeless with paperwork.
  answers:
  - does he keep good records
  none:
  - how deep in debt is he
  - who owns the spaniel
  - how old is the collie
- about: Dr Lal, about
  sentence: She's a locum covering a maternity leave.
  answers:
  - is Dr Lal permanent
  - Why is she here?
  none:
  - Do you get along with the locum?
  - who's on maternity leave
  - who draws up the rota
  - who did Dr Lal tell
  - have her owners complained
  - is there CCTV in the prep room
- about: Dr Lal, quarrel
  sentence: We had words because she recounted my stock.
  answers:
  - what did you two fall out over
  - Do you get along with the locum?
  none:
  - what has Bev overheard
  - who did Dr Lal tell
  - have her owners complained
- about: Josh, relationship
  sentence: He's my kid brother.
  answers:
  - who's Josh
  - Is he older than you?
  none:
  - who does Josh owe
  - who are the other partners
  - how did he contact you
  - how many times did you meet him
  - does Josh take drugs
  - does your mother know
- about: Josh, trouble
  sentence: He owes four thousand to some men in Hull.
  answers:
  - how deep in debt is he
  - who does Josh owe
  none:
  - Where is Josh now?
  - how did he get into debt
  - what does Josh do for work
  - What's it worth on the street?
  - who does he sell it to
- about: Bev, about
  sentence: She answers the phones and hears everything.
  answers:
  - who's on reception
  none:
  - what has Bev overheard
  - does your mother know
- about: the drugs cabinet, about
  sentence: It's a steel box bolted to the prep room wall.
  answers:
  - Where are the controlled drugs kept?
  - could someone carry the cabinet off
  none:
  - what's the stuff for
  - what else is in the cabinet
- about: the drugs cabinet, key
  sentence: Whoever is on duty wears the key round their neck.
  answers:
  - who holds the key
  none:
  - could someone carry the cabinet off
  - what else is in the cabinet
  - Who has a key to your cottage?
- about: the register, about
  sentence: Every dose has to be written in and initialled.
  answers:
  - How is usage tracked?
  none:
  - Where are the controlled drugs kept?
- about: ketamine, use
  sentence: We give it to put animals under for surgery.
  answers:
  - what's the stuff for
  none:
  - what dose does a horse need
- about: ketamine, orders
  sentence: We get ten bottles a fortnight.
  answers:
  - how much do you normally buy in
  none:
  - How often do you do nights?
  - who's your supplier
  - Do you get extra for nights?
  - What did you have to eat on your shift?
  - where did you get the syringes
  - How much does the flask hold?
  - how much does a spay cost
- about: the night rota
  sentence: I sleep in one night in four.
  answers:
  - How often do you do nights?
  none:
  - what hours did you work on Sunday
  - Who looks after them when you're on nights?
  - Do you get extra for nights?
- about: what happened
  sentence: I was on duty on Sunday from 8 pm to 8 am.
  answers:
  - what hours did you work on Sunday
  - who was working Sunday night
  none:
  - where was Fenwick on Sunday
  - when was the lock last changed
  - when did they make the threat
- about: I was on duty
  sentence: We had just one patient, a spaniel who'd eaten a sock.
  answers:
  - were you busy
  - What was wrong with the spaniel?
  - how many dogs were in overnight
  none:
  - Any animals of your own?
  - Why was the back open?
  - what were you paid
  - when were you made head nurse
  - what are your dogs called
  - did you get the sock out
  - What did you have to eat on your shift?
  - Who was operating on the collie?
  - Were other animals affected?
  - What does Spider look like?
  - Has the surgery been burgled before?
- about: I was on duty
  sentence: I looked in on him every two hours.
  answers:
  - how often did you check him
  none:
  - were you busy
  - Who looks after them when you're on nights?
  - when did you have the row
  - How long has Bev been there?
  - when were you planning to stop
  - how many times did you meet him
  - who took over from you in the morning
- about: I was on duty
  sentence: Nobody rang and nobody came to the door.
  answers:
  - were you busy
  - any visitors
  - Did the phone go at all?
  none:
  - who holds the key
  - was your brother threatened
  - why didn't you go to the police
- about: I opened the back door
  sentence: The dog needed to relieve himself.
  answers:
  - Why was the back open?
  none:
  - What was wrong with the spaniel?
  - Who did you give it to?
  - what was the collie in for
  - why didn't you go to the police
  - Has the surgery been burgled before?
  - what dose does a horse need
- about: the shortage
  sentence: Dr Lal noticed it during Monday's count.
  answers:
  - who spotted it was short
  - when did it come to light
  none:
  - is Dr Lal permanent
  - How is usage tracked?
  - how often did you check him
  - When does Dr Lal leave?
  - who's your supplier
  - where did you get the syringes
  - when is the next handover
- about: the shortage
  sentence: Eight bottles were missing.
  answers:
  - How much has gone?
  none:
  - how did you make the bottles look full
  - How much does the flask hold?
- about: the collie, about
  sentence: She woke up in the middle of being spayed.
  answers:
  - what went wrong in the operation
  - what was the collie in for
  none:
  - Why is she here?
  - when did it come to light
  - did the collie die
  - when was the collie discharged
  - How old is Mr Fenwick?
  - how old is the collie
  - Were other animals affected?
  - What does Spider look like?
  - how much does a spay cost
- about: the collie, outcome
  sentence: She pulled through and went home on Friday.
  answers:
  - did the collie die
  - when was the collie discharged
  none:
  - what went wrong in the operation
  - who was working Sunday night
  - When does Dr Lal leave?
  - how long was the back door open
  - Who was operating on the collie?
  - when is the next handover
- about: confession
  sentence: I've been stealing ketamine from the cabinet.
  answers:
  - Are you the thief?
  none:
  - Did you try borrowing the money?
- about: I stole ketamine
  sentence: I began in the first week of September.
  answers:
  - when did this start
  none:
  - when did you have the row
  - when was the lock last changed
  - when were you planning to stop
- about: I hid the theft
  sentence: I drew it out with a syringe and topped the vials up with saline.
  answers:
  - how did you make the bottles look full
  - what did you dilute it with
  none:
  - How did you smuggle it out?
  - did you fake the entries
  - Did you profit from it?
  - did you get the sock out
- about: I stole ketamine
  sentence: I carried it out in my lunch flask.
  answers:
  - How did you smuggle it out?
  none:
  - Are you the thief?
  - where was the drop
  - what did you dilute it with
- about: why I stole ketamine
  sentence: They said they'd break Josh's hands.
  answers:
  - why would you risk your career
  - was your brother threatened
  none:
  - why use his initials
  - when did they make the threat
- about: I handed it over
  sentence: I met a man called Spider in the lay-by on the bypass.
  answers:
  - Who did you give it to?
  - where was the drop
  - what's the dealer's name
  none:
  - what did you two fall out over
  - who spotted it was short
  - do you own the cottage
  - who inspects the register
  - how did he contact you
  - What was he driving?
  - is there CCTV in the prep room
  - who took over from you in the morning
- about: I handed it over
  sentence: I never got a penny. It came off the debt.
  answers:
  - what were you paid
  - Did you profit from it?
  none:
  - How much has gone?
  - why would you risk your career
  - Did the phone go at all?
  - does anyone borrow your car
  - how did he get into debt
  - What's it worth on the street?
  - How many entries did you forge?
  - will you be struck off
  - Did you try borrowing the money?
- about: me, drugs
  sentence: I've never taken any of it myself.
  answers:
  - Are you a user?
  none:
  - how long have you been a nurse
  - does Josh take drugs
  - Are you afraid of them?
- about: I forged the register
  sentence: I copied Mr Fenwick's initials, since he'd never remember.
  answers:
  - did you fake the entries
  - why use his initials
  none:
  - who inspects the register
  - How many entries did you forge?
- about: 'item: The lab report'
  sentence: Tests show three vials in the cabinet held mostly salt water.
  answers:
  - analysis says the bottles were watered down
  - the chemist found little but saline in three of them
  none:
  - your thermos tested positive
  - there's drug residue in what you bring your soup in
  - we found a scribbled demand for more in your uniform
  - someone rang three times and you never picked up
  - your blood test shows ketamine
  - we found empty vials in your glovebox
- about: 'item: The flask'
  sentence: Carol's flask has traces of ketamine inside the lid.
  answers:
  - your thermos tested positive
  - there's drug residue in what you bring your soup in
  none:
  - analysis says the bottles were watered down
  - the chemist found little but saline in three of them
  - the book has an injection for an animal already dead
  - we found empty vials in your glovebox
  - a lorry driver saw you in the lay-by
- about: 'item: The register page'
  sentence: The register records a dose for a horse that died a month earlier.
  answers:
  - the book has an injection for an animal already dead
  - according to the log you sedated a horse weeks after it died
  none:
  - your car was photographed on the road at two in the morning
  - your brother wrote that they were asking for another lot
  - your blood test shows ketamine
  - your mobile shows ten calls to Hull
- about: 'item: The traffic camera'
  sentence: A traffic camera caught Carol's Fiesta on the bypass at 2:05 am on Monday.
  answers:
  - your car was photographed on the road at two in the morning
  - number plate recognition puts you away from the surgery mid-shift
  none:
  - the line went unanswered around two that night
  - a handwriting expert says the initials are yours
  - a lorry driver saw you in the lay-by
  - Josh has told us everything
- about: 'item: The note'
  sentence: A note from Josh in Carol's tunic says "They want more by Monday."
  answers:
  - your brother wrote that they were asking for another lot
  - we found a scribbled demand for more in your uniform
  none:
  - a handwriting expert says the initials are yours
  - Josh has told us everything
- about: 'item: The missed calls'
  sentence: The surgery phone logged three unanswered calls between 1:50 and 2:30 am.
  answers:
  - someone rang three times and you never picked up
  - the line went unanswered around two that night
  none:
  - according to the log you sedated a horse weeks after it died
  - number plate recognition puts you away from the surgery mid-shift
  - your mobile shows ten calls to Hull
