- about: me, job
  sentence: I've a fish stall by the north door.
  answers:
  - where's your stall?
  - What do you sell?
  'yes':
  - you're a fishmonger?
  'no':
  - you're by the south door?
  none:
  - where does your fish come from?
  - Is trade good?
- about: me, job
  sentence: Trade's so bad I haven't made a profit since Christmas.
  answers:
  - when did you last make a profit?
  - How's business?
  'yes':
  - are you struggling?
  'no':
  - Is trade good?
  none:
  - why is trade so bad?
  - you're a fishmonger?
- about: me, job
  sentence: I collect the stall rents for the council.
  answers:
  - who do you collect for?
  - What's your job?
  'yes':
  - you work for the council?
  'no':
  - you collect for a private landlord?
  none:
  - how much are the stall rents?
  - Do they pay in cash?
- about: me, family
  sentence: My eldest boy helps me on Saturdays.
  answers:
  - when does your boy help?
  - Who gives you a hand?
  'yes':
  - you have a son?
  'no':
  - you're on your own on Saturdays?
  none:
  - how old is your eldest?
  - do you pay him?
- about: me, family
  sentence: I don't have a husband, and I don't want one.
  answers:
  - who's your husband?
  - What's your marital status?
  'yes':
  - you're happy unmarried?
  'no':
  - Are you married?
  none:
  - why don't you want one?
  - you have a son?
- about: me, debts
  sentence: I'm five weeks behind with the stall rent.
  answers:
  - how far behind are you?
  - What bills are unpaid?
  'yes':
  - are you in arrears?
  'no':
  - it's five months?
  none:
  - how much is the stall rent?
  - Have you had a warning?
- about: me, debts
  sentence: My sister lent me the money, and she isn't charging interest.
  answers:
  - who lent you the money?
  - What rate are you paying?
  'yes':
  - it's a family loan?
  'no':
  - is there interest on it?
  none:
  - how much did your sister lend?
  - are you in arrears?
- about: me, residence
  sentence: I live on the ninth floor of Keel Tower.
  answers:
  - which floor do you live on?
  - What's your address?
  'yes':
  - it's a high-rise?
  'no':
  - it's a bungalow?
  none:
  - how many floors has Keel Tower?
  - Does the lift work?
- about: me, key
  sentence: Every trader has a key to the side gate, me included.
  answers:
  - who has a key to the side gate?
  - How would you get in after hours?
  'yes':
  - Have you got a gate key?
  'no':
  - yours is the only one?
  none:
  - how many traders are there?
  - does it fit the office?
- about: me, key
  sentence: I snapped my gate key and never got another.
  answers:
  - what happened to your gate key?
  - Why can't you let yourself in?
  'yes':
  - it broke?
  'no':
  - you got a replacement?
  none:
  - when did you snap it?
  - did you borrow someone's?
- about: me, record
  sentence: Trading Standards fined me two hundred for short weight.
  answers:
  - who fined you?
  - What was the offence?
  'yes':
  - you've been fined?
  'no':
  - it was for hygiene?
  none:
  - when were you fined?
  - Did you pay it?
- about: me, record
  sentence: I've not had so much as a parking ticket.
  answers:
  - how many tickets have you had?
  - What trouble have you been in with the law?
  'yes':
  - you've a clean record?
  'no':
  - you've been fined?
  none:
  - where do you park?
  - has your son been in trouble?
- about: me, car
  sentence: I've a refrigerated Transit with my name on the side.
  answers:
  - what's on the side of it?
  - Which vehicle's yours?
  'yes':
  - you've got a van?
  'no':
  - is it unmarked?
  none:
  - where's the Transit parked?
  - Does anyone else drive it?
- about: me, car
  sentence: No one drives the van but me.
  answers:
  - who drives the van?
  - Who else gets behind the wheel?
  'yes':
  - you're the only driver?
  'no':
  - Does anyone else drive it?
  none:
  - where do you drive the van?
  - is it unmarked?
- about: me, hobbies
  sentence: I'm captain of the darts team at the Mitre.
  answers:
  - where do you play darts?
  - What do you do with your evenings?
  'yes':
  - you lead the team?
  'no':
  - you're only a reserve?
  none:
  - who else is on the team?
  - Did you win last week?
- about: Hamid Rahal, job
  sentence: Hamid sells spices on the stall opposite mine.
  answers:
  - what does Hamid sell?
  - Where's his pitch?
  'yes':
  - he's across from you?
  'no':
  - he's at the far end from you?
  none:
  - where does Hamid get his spices?
  - Can he see your till?
- about: Hamid Rahal, opinion
  sentence: Hamid would give you his last penny.
  answers:
  - what would Hamid give you?
  - What's he like?
  'yes':
  - is he generous?
  'no':
  - is he stingy?
  none:
  - how much has Hamid got?
  - is he honest?
- about: Hamid Rahal, details
  sentence: He never opens on a Friday.
  answers:
  - when does he never open?
  - Which is Hamid's day off?
  'yes':
  - he's shut on Fridays?
  'no':
  - he was trading last Friday?
  none:
  - why doesn't he open on Friday?
  - is he open on Mondays?
- about: Doreen Platt, relationship
  sentence: Doreen and I fell out over a parking space.
  answers:
  - what did you fall out over?
  - Why the bad blood?
  'yes':
  - have you quarrelled with her?
  'no':
  - it was over a man?
  none:
  - when did you fall out?
  - Have you made it up?
- about: Doreen Platt, relationship
  sentence: We fell out ten years ago and haven't made it up.
  answers:
  - when did you fall out?
  - How long has the feud lasted?
  'yes':
  - it's still going on?
  'no':
  - Have you made it up?
  none:
  - what did you fall out over?
  - it was over a man?
- about: Doreen Platt, details
  sentence: She's a tiny woman with dyed purple hair.
  answers:
  - what colour's her hair?
  - How will I know Doreen?
  'yes':
  - is she small?
  'no':
  - is that her natural colour?
  none:
  - who dyes her hair?
  - does she wear an apron?
- about: Mr Speight, job
  sentence: Speight inspects the scales once a quarter.
  answers:
  - how often does he inspect them?
  - What's his function?
  'yes':
  - four times a year?
  'no':
  - every week?
  none:
  - when did Speight last inspect them?
  - Does he take bribes?
- about: the Christmas club box, contents
  sentence: The box had the savings of sixty families in it.
  answers:
  - how many families' savings were in it?
  - Whose money was it?
  'yes':
  - it was other people's savings?
  'no':
  - was it empty?
  none:
  - how much was in the box?
  - Was it padlocked?
- about: the Christmas club box, value
  sentence: There was just under eleven thousand in the box.
  answers:
  - how much was in the box?
  - What's the total lost?
  'yes':
  - over ten thousand?
  'no':
  - over twelve thousand?
  none:
  - Whose money was it?
  - was it all in notes?
- about: the market office, distance
  sentence: The office is thirty paces from my stall, up one flight.
  answers:
  - how far is the office?
  - Where does the manager sit?
  'yes':
  - is it upstairs?
  'no':
  - is it on the same level?
  none:
  - who was in the office?
  - Can you see its door?
- about: the market office, details
  sentence: You can't see the office door from the floor.
  answers:
  - what can't you see from the floor?
  - How visible is that entrance?
  'yes':
  - it's out of sight?
  'no':
  - Can you see its door?
  none:
  - how far is the office?
  - is the door kept shut?
- about: the freezer, details
  sentence: The walk-in freezer has no handle on the inside.
  answers:
  - which side has no handle?
  - How could someone get trapped there?
  'yes':
  - it's big enough to walk into?
  'no':
  - is there a handle inside?
  none:
  - who took the handle off?
  - is there a light in it?
- about: set up the stall
  sentence: I was icing the slab by half past four.
  answers:
  - when were you icing the slab?
  - How early did you start?
  'yes':
  - you were in before five?
  'no':
  - you arrived at six?
  none:
  - where do you get the ice?
  - Were you first in?
- about: set up the stall
  sentence: Doreen was already there when I arrived.
  answers:
  - who was already there?
  - Who beat you to it?
  'yes':
  - she got in before you?
  'no':
  - Were you first in?
  none:
  - when did you arrive?
  - did she say hello?
- about: paid into the club
  sentence: I paid in twenty pounds and didn't get a receipt.
  answers:
  - how much did you pay in?
  - Show me your proof of payment.
  'yes':
  - you made a deposit?
  'no':
  - were you given a receipt?
  none:
  - who did you pay it to?
  - do you pay every week?
- about: had tea with Hamid
  sentence: Hamid told me he'd seen Speight trying the office door.
  answers:
  - who had Hamid seen?
  - What did you learn over tea?
  'yes':
  - you had this second-hand?
  'no':
  - you saw Speight yourself, rather than Hamid?
  none:
  - why was Speight trying the door?
  - Did it open?
- about: took out the bins
  sentence: I dragged two bins to the yard at closing time.
  answers:
  - how many bins did you drag out?
  - Where did the rubbish go?
  'yes':
  - it was at closing?
  'no':
  - it was first thing?
  none:
  - what was in the bins?
  - Was the yard empty?
- about: chased a boy
  sentence: I chased a boy as far as the bus station but didn't catch him.
  answers:
  - how far did you chase him?
  - How did the pursuit end?
  'yes':
  - he got away?
  'no':
  - did you catch him?
  none:
  - why did you chase the boy?
  - would you know him again?
- about: chased a boy
  sentence: I ran after him because he'd snatched a lobster.
  answers:
  - why did you chase the boy?
  - What was stolen?
  'yes':
  - he took shellfish?
  'no':
  - it was cash he snatched?
  none:
  - how far did you chase him?
  - did you catch him?
- about: went to the bank
  sentence: I banked three hundred in coins at the Co-op.
  answers:
  - how much did you bank?
  - Which branch did you use?
  'yes':
  - it was in change?
  'no':
  - you were drawing money out?
  none:
  - where did the coins come from?
  - Was there a queue?
- about: lent Doreen a knife
  sentence: I lent her my filleting knife, not the cleaver.
  answers:
  - which knife did you lend her?
  - What did Doreen borrow?
  'yes':
  - she had the filleting knife?
  'no':
  - she had the cleaver?
  none:
  - why did she want the knife?
  - did she return it?
- about: stole the club money
  sentence: I took the box and buried it under the ice.
  answers:
  - where did you bury the box?
  - Who stole the savings?
  'yes':
  - you hid it?
  'no':
  - you left it where it was?
  none:
  - when did you take the box?
  - Have you spent any?
- about: stole the club money
  sentence: I took it, and there's none left. It all went on the dogs.
  answers:
  - how much is left?
  - What did you do with the cash?
  'yes':
  - Have you spent any?
  'no':
  - can you hand it back now?
  none:
  - which dogs did you back?
  - did you force the lock?
- about: shut Speight in the freezer
  sentence: I shut him in for ten minutes to teach him a lesson.
  answers:
  - how long did you shut him in for?
  - Why do that to Speight?
  'yes':
  - you did it on purpose?
  'no':
  - he was in there all night?
  none:
  - when did you shut him in?
  - Did he shout?
- about: rigged the scales
  sentence: I stuck a lead weight under the pan.
  answers:
  - what did you stick under the pan?
  - How did you fiddle the customers?
  'yes':
  - the scales were rigged?
  'no':
  - they weighed true?
  none:
  - how heavy was the lead weight?
  - did anyone complain?
