- about: me, job
  sentence: I set type for the evening edition.
  answers:
  - which edition do you set?
  - What is your trade?
  'yes':
  - you're a compositor?
  'no':
  - you're unemployed?
  none:
  - when does the evening edition come out?
  - Are you in the union?
- about: me, job
  sentence: I don't belong to the union and never have.
  answers:
  - which union do you belong to?
  - When did you become a member?
  'yes':
  - you're non-union?
  'no':
  - Are you in the union?
  - were you a member once?
  none:
  - who runs the union?
  - you're a compositor?
- about: me, job
  sentence: My shift runs from six till two.
  answers:
  - when does your shift end?
  - What hours do you work?
  'yes':
  - you start at six?
  'no':
  - you start at two?
  none:
  - who runs your shift?
  - do you get a break?
- about: me, family
  sentence: I support my mother and two small sisters.
  answers:
  - who do you support?
  - What dependants have you?
  'yes':
  - is your mother living?
  'no':
  - you're an only child?
  none:
  - how much does it cost to support them?
  - Is your father living?
- about: me, family
  sentence: I never knew my father.
  answers:
  - how well did you know your father?
  - What was your dad like with you?
  'yes':
  - you grew up without him?
  'no':
  - did he bring you up?
  none:
  - who knew your father?
  - is your mother living?
- about: me, debts
  sentence: I borrowed eight pounds to bury my aunt.
  answers:
  - why did you borrow it?
  - What size was the loan?
  'yes':
  - it was for a funeral?
  'no':
  - it was for a wedding?
  none:
  - who did you borrow the eight pounds from?
  - Have you paid it back?
- about: me, debts
  sentence: I paid off the last of it at Easter, and I owe nothing now.
  answers:
  - when did you pay it off?
  - What's still outstanding?
  'yes':
  - Have you paid it back?
  'no':
  - are you still in debt?
  none:
  - why did you borrow it?
  - was there interest?
- about: me, residence
  sentence: I lodge with Mrs Catchpole at 14 Tanner Street.
  answers:
  - who do you lodge with?
  - Give me your address.
  'yes':
  - you're a lodger?
  'no':
  - it's number forty?
  none:
  - what does Mrs Catchpole charge?
  - Are there other lodgers?
- about: me, key
  sentence: Only the foreman and I have keys to the plate store.
  answers:
  - who has keys to the plate store?
  - Which people can get in there?
  'yes':
  - has the foreman a key?
  'no':
  - has the apprentice a key?
  none:
  - where does the foreman keep his key?
  - Is it locked at night?
- about: me, key
  sentence: My key fits the side door but not the front.
  answers:
  - which door does your key fit?
  - How do you let yourself in?
  'yes':
  - can you open the side door?
  'no':
  - does it open the front?
  none:
  - where is the side door?
  - has the foreman a key?
- about: me, record
  sentence: I did thirty days for striking a constable.
  answers:
  - what did you do thirty days for?
  - How long was your sentence?
  'yes':
  - Have you been inside?
  'no':
  - it was for theft?
  none:
  - why did you strike the constable?
  - were you drunk?
- about: me, record
  sentence: I was charged with forgery once, but not convicted.
  answers:
  - what were you charged with?
  - What dealings have you had with the law?
  'yes':
  - were you ever charged?
  'no':
  - were you found guilty?
  none:
  - when were you charged?
  - did you have a lawyer?
- about: me, car
  sentence: I've no motor. I take the number nine tram.
  answers:
  - which tram do you take?
  - How do you get to work?
  'yes':
  - you use public transport?
  'no':
  - Do you own a motor?
  none:
  - what's the tram fare?
  - Can you drive?
- about: me, hobbies
  sentence: I race pigeons from a loft in the back yard.
  answers:
  - where's your loft?
  - What occupies your leisure?
  'yes':
  - you keep birds?
  'no':
  - the loft's in the front garden?
  none:
  - how far do the pigeons race?
  - Do you bet on them?
- about: Mr Garrity, job
  sentence: Garrity has been foreman since the General Strike.
  answers:
  - since when has Garrity been foreman?
  - Who runs the shop floor?
  'yes':
  - he's the foreman?
  'no':
  - he's an apprentice?
  none:
  - why was Garrity made foreman?
  - Did he go on strike?
- about: Mr Garrity, details
  sentence: He has two fingers missing from his left hand.
  answers:
  - how many fingers is he missing?
  - Any distinguishing marks on Garrity?
  'yes':
  - it's the left hand?
  'no':
  - it's the right hand?
  none:
  - how did he lose the fingers?
  - can he still write?
- about: Mr Garrity, details
  sentence: He lost the fingers in the guillotine, not in the war.
  answers:
  - how did he lose the fingers?
  - What maimed Garrity?
  'yes':
  - it was the guillotine?
  'no':
  - it's a war wound?
  none:
  - how many fingers is he missing?
  - it's the left hand?
- about: Edith Marsh, relationship
  sentence: Edith and I have been walking out since Whitsun.
  answers:
  - how long have you been walking out?
  - Who's your sweetheart?
  'yes':
  - are you courting her?
  'no':
  - she's your sister?
  none:
  - where do you and Edith walk?
  - Have you proposed?
- about: Edith Marsh, job
  sentence: She reads the proofs, upstairs.
  answers:
  - where does she read the proofs?
  - What's Edith employed as?
  'yes':
  - she's a proofreader?
  'no':
  - she works in the basement?
  none:
  - how many proofs does she read?
  - are you courting her?
- about: Edith Marsh, opinion
  sentence: I don't believe Edith could tell a lie.
  answers:
  - what do you believe about Edith?
  - How honest is she?
  'yes':
  - you trust her word?
  'no':
  - you think she's a liar?
  none:
  - who told Edith a lie?
  - does she trust you?
- about: Sid Pollock, relationship
  sentence: Sid's no friend of mine.
  answers:
  - how friendly are you with Sid?
  - What terms are you on?
  'yes':
  - there's little love between you?
  'no':
  - Is he your pal?
  none:
  - who are Sid's friends?
  - Does he work here?
- about: Sid Pollock, details
  sentence: Sid can neither read nor write.
  answers:
  - how well does Sid read?
  - Who's illiterate?
  'yes':
  - is he illiterate?
  'no':
  - could he have written the note?
  none:
  - why can't Sid read?
  - can he count?
- about: the plates, value
  sentence: The banknote plates would fetch five hundred pounds from a forger.
  answers:
  - what would the plates fetch?
  - How valuable are they?
  'yes':
  - would a criminal pay for them?
  'no':
  - they're only worth scrap?
  none:
  - which forger wants them?
  - Are they copper?
- about: the plate store, details
  sentence: It has a steel door and a barred skylight.
  answers:
  - what's the door made of?
  - How is the store protected?
  'yes':
  - are there bars on the skylight?
  'no':
  - is the door wooden?
  none:
  - who fitted the steel door?
  - Is there an alarm?
- about: the river, distance
  sentence: The river isn't fifty yards from our loading bay.
  answers:
  - how far is the river?
  - Where's the nearest water?
  'yes':
  - is it close?
  'no':
  - is it a mile away?
  none:
  - how deep is the river?
  - Do boats moor there?
- about: the parcel, contents
  sentence: The parcel had nothing in it but blank paper.
  answers:
  - what was in the parcel?
  - Describe the contents.
  'yes':
  - was the paper blank?
  'no':
  - were the plates in it?
  none:
  - who sent the parcel?
  - was it heavy?
- about: the safe, contents
  sentence: The safe holds the week's wages, a hundred and ten pounds.
  answers:
  - how much is in the safe?
  - Where's the payroll kept?
  'yes':
  - over a hundred pounds?
  'no':
  - over two hundred pounds?
  none:
  - which day are wages paid?
  - Is there an alarm?
- about: worked late
  sentence: I stayed until ten to reset the front page.
  answers:
  - why did you stay?
  - What time did you knock off?
  'yes':
  - you were here at nine?
  'no':
  - you'd gone by eight?
  none:
  - what was on the front page?
  - Was Garrity there?
- about: worked late
  sentence: There was nobody in the building but me and the watchman.
  answers:
  - who was in the building?
  - What company did you have?
  'yes':
  - was the watchman there?
  'no':
  - Was Garrity there?
  none:
  - why did you stay?
  - was the watchman awake?
- about: took Edith to the pictures
  sentence: We saw a Western at the Regal, in the ninepenny seats.
  answers:
  - what did you see at the Regal?
  - Which cinema was it?
  'yes':
  - a cowboy film?
  'no':
  - you went to the Odeon?
  none:
  - when did the Western finish?
  - Did you see her home?
- about: took Edith to the pictures
  sentence: I didn't see her home; she caught the bus alone.
  answers:
  - who caught the bus?
  - How did Edith get back?
  'yes':
  - she went by herself?
  'no':
  - Did you see her home?
  none:
  - which bus did she catch?
  - was it raining?
- about: spoke to Sid in the alley
  sentence: Sid asked me for the loan of a crowbar.
  answers:
  - what did Sid ask for?
  - What did he want?
  'yes':
  - he was after a tool?
  'no':
  - he was after a shilling?
  none:
  - why did Sid want a crowbar?
  - Did you give him one?
- about: spoke to Sid in the alley
  sentence: I told him no and walked off.
  answers:
  - what did you tell him?
  - How did you respond?
  'yes':
  - you refused?
  'no':
  - you agreed?
  none:
  - what did Sid ask for?
  - did he follow you?
- about: found the watchman
  sentence: I found him tied to a chair in the boiler room.
  answers:
  - where did you find him?
  - What state was the watchman in?
  'yes':
  - was he bound?
  'no':
  - was he in the yard?
  none:
  - who tied him to the chair?
  - Was he conscious?
- about: posted a letter
  sentence: I posted a letter to my uncle in Hull on Monday.
  answers:
  - who was the letter to?
  - Which day did it go?
  'yes':
  - you wrote to a relative?
  'no':
  - it went on Friday?
  none:
  - what did the letter say?
  - Has he answered?
- about: oiled the press
  sentence: I oiled the press, but I never switched it on.
  answers:
  - what did you do to the press?
  - Who greased the machine?
  'yes':
  - you oiled it?
  'no':
  - did you start it up?
  none:
  - what oil did you use on the press?
  - did someone else run it?
- about: stole the plates
  sentence: I carried the plates out in my dinner tin.
  answers:
  - what did you carry them out in?
  - How were they smuggled away?
  'yes':
  - you're the thief?
  'no':
  - they went out under your coat?
  none:
  - what was for dinner?
  - Have you sold them?
- about: stole the plates
  sentence: I took them, lost my nerve and threw them off the bridge.
  answers:
  - why did you throw them off the bridge?
  - Where are the plates now?
  'yes':
  - you got rid of them?
  'no':
  - Have you sold them?
  none:
  - what did you carry them out in?
  - did anyone see the splash?
- about: printed false notes
  sentence: I ran off three hundred pound notes and haven't spent any.
  answers:
  - how many notes did you run off?
  - Who's the counterfeiter?
  'yes':
  - you printed money?
  'no':
  - have you passed any?
  none:
  - where are the notes?
  - Are they good copies?
- about: struck the watchman
  sentence: I hit the watchman once, from behind, with a mallet.
  answers:
  - what did you hit him with?
  - How many blows were there?
  'yes':
  - you came from behind?
  'no':
  - you hit him twice?
  none:
  - why did you hit the watchman?
  - Was he bleeding?
