- about: me, job
  sentence: I'm the assistant curator, and I look after the coins and medals.
  answers:
  - What's your role here?
  - which collections are yours
  'yes':
  - The coins are your responsibility?
  'no':
  - are you the director?
  none:
  - when did you start?
  - Who looks after the paintings?
- about: me, education
  sentence: I never finished my doctorate, because the grant ran out.
  answers:
  - why did you drop your studies?
  'no':
  - Do you have a PhD?
  'yes':
  - you were a research student once?
  none:
  - what was the thesis on?
  - Has the museum's grant run out?
- about: me, family
  sentence: My father is in a nursing home, and I pay the fees.
  answers:
  - Who depends on you?
  - where's your dad these days
  'yes':
  - Is your father still living?
  'no':
  - does he live with you?
  none:
  - how much are the fees?
  - And your mother?
- about: me, access
  sentence: I don't know the alarm code; only the director and the guard do.
  answers:
  - Who can disarm the system?
  'no':
  - do you have the code?
  - So all the staff know the number.
  'yes':
  - Does the guard know it?
  none:
  - what is the code?
  - When did the alarm go off?
- about: me, transport
  sentence: I cycle everywhere, as I can't drive.
  answers:
  - how do you get to work?
  'yes':
  - Do you ride a bike?
  'no':
  - you came by your own car, I suppose
  none:
  - where was your bike on Thursday?
  - What does the director drive?
- about: Dr Oyelaran, relationship
  sentence: She hired me, and she has always been kind to me.
  answers:
  - How does the director treat you?
  - who gave you the post
  'yes':
  - are you on good terms with her?
  'no':
  - Has she bullied you?
  none:
  - when did she hire the guard?
  - Where was she that night?
- about: Stan Bickley, habits
  sentence: He naps in the cloakroom between midnight and two most nights.
  answers:
  - What does the guard get up to on shift?
  - when is the place unwatched?
  'yes':
  - Does Stan sleep on the job?
  'no':
  - he's alert all night, is he?
  none:
  - how long has he worked here?
  - Where were you between midnight and two?
- about: Lucian Ferre, job
  sentence: He deals in ancient coins from a shop in Bath.
  answers:
  - Who is Ferre?
  - where's he based
  'yes':
  - He's in the coin trade?
  'no':
  - is he a policeman
  none:
  - when did you last go to Bath?
  - Is he honest?
- about: Lucian Ferre, relationship
  sentence: I've met him just once, at an auction last spring.
  answers:
  - How do you know this dealer?
  - when did your paths cross?
  'yes':
  - have you met him
  'no':
  - You two meet regularly, don't you?
  none:
  - what did he bid on?
  - Has the director met him?
- about: the gold stater, value
  sentence: It's insured for two hundred thousand pounds.
  answers:
  - What's the coin worth?
  - how much cover is on it
  'yes':
  - Is it valuable?
  'no':
  - so it was uninsured
  none:
  - which firm insures it?
  - How old is it?
- about: the gold stater, appearance
  sentence: It's no bigger than a thumbnail, with a horse on one side.
  answers:
  - what does it look like?
  - How large is it?
  'yes':
  - Would it fit in a pocket?
  'no':
  - is it the size of a saucer
  none:
  - what does it weigh?
  - Where was it dug up?
- about: the display case, details
  sentence: It takes two different keys to open it.
  answers:
  - How does the cabinet open?
  - how many keys are needed
  'yes':
  - Does it lock?
  'no':
  - One key would do it?
  none:
  - who holds them?
  - When was it last opened?
- about: the east gallery, cameras
  sentence: The camera there hasn't worked since the roof leaked.
  answers:
  - why is there no footage of the gallery?
  - What state is the CCTV in?
  'yes':
  - was the camera broken
  'no':
  - Is that room being filmed?
  none:
  - who fixed the roof?
  - Does the lobby camera work?
- about: stayed late on Thursday
  sentence: I was writing labels for the spring exhibition until nine.
  answers:
  - What kept you so late?
  - till when did you work
  'yes':
  - Were you still here at eight?
  'no':
  - You went home at five.
  none:
  - when does the exhibition open?
  - Who else stayed on?
- about: checked the case
  sentence: The coin was on its stand when I looked at half past five.
  answers:
  - When did you last see it?
  - where was it when you checked
  'yes':
  - was it still there at 5.30?
  'no':
  - It had already gone by lunchtime?
  none:
  - Who looked after you did?
  - what's the stand made of?
- about: talked to Stan Bickley in the lobby
  sentence: We talked about his pigeons, and nothing else.
  answers:
  - What did you and the guard discuss?
  'yes':
  - did he mention his birds?
  'no':
  - Did the coin come up?
  - you asked him about his rounds
  none:
  - how many pigeons has he got?
  - How long did you talk?
- about: heard a noise in the basement
  sentence: It sounded like a metal drawer sliding shut.
  answers:
  - what did you hear?
  - Describe the sound.
  'yes':
  - Was it metallic?
  'no':
  - was it voices
  none:
  - did you go down to look?
  - What's in the basement drawers?
- about: phoned Lucian Ferre
  sentence: I rang to ask for a valuation, but he didn't pick up.
  answers:
  - Why call him?
  - what came of the call
  'yes':
  - You tried his number?
  'no':
  - Did you get through?
  none:
  - what figure did he give the director?
  - Which phone did you use?
- about: found the copy
  sentence: I noticed on Friday morning that the colour was wrong.
  answers:
  - What tipped you off that it was fake?
  - when did you spot it
  'yes':
  - Did the shade look off?
  'no':
  - you realised on Thursday?
  none:
  - who did you tell?
  - Who made the copy?
- about: left the museum
  sentence: I went out by the staff door and didn't sign the book.
  answers:
  - Which exit did you take?
  'no':
  - did you sign out?
  - You left through the main entrance?
  'yes':
  - you used the staff door
  none:
  - why didn't you sign?
  - What time was that?
- about: me, motive
  sentence: The home was going to turn my father out unless I paid by June.
  answers:
  - Why did you need the money?
  - what drove you to it
  'yes':
  - Were you up against a deadline?
  'no':
  - Was his place there secure?
  none:
  - which home is it?
  - Did you pay in the end?
- about: made the copy
  sentence: I cast it in brass in my kitchen, from a wax mould.
  answers:
  - How was the fake produced?
  - what metal is it
  'yes':
  - You made it yourself?
  'no':
  - is the replica real gold
  none:
  - how long did it take?
  - Where is the mould now?
- about: swapped the coin
  sentence: I borrowed the director's key from her coat while she was at lunch.
  answers:
  - How did you get the second key?
  - when did you lift it?
  'yes':
  - Was it in her coat?
  'no':
  - She handed it to you?
  none:
  - where did she have lunch?
  - Did you put it back?
- about: swapped the coin
  sentence: Nobody helped me, and Stan knew nothing about it.
  answers:
  - Who was in on it?
  'yes':
  - you acted alone?
  'no':
  - Was the guard involved?
  - did you have an accomplice
  none:
  - who helped Stan get his job?
  - How did you open the case?
- about: hid the coin
  sentence: It's taped inside the handlebar of my bicycle.
  answers:
  - Where is the stater?
  - tell me where to find it
  'yes':
  - It's in your bike?
  'no':
  - Has it left the country with Ferre?
  none:
  - who were you going to sell it to?
  - What make is the bicycle?
- about: me, record
  sentence: I have never been in trouble with the police.
  answers:
  - What's on your record?
  'no':
  - any previous convictions?
  - Ever been arrested?
  'yes':
  - clean sheet, then
  none:
  - who called the police?
  - Has Stan been in trouble before?
- about: 'item: the swipe log'
  sentence: Imogen's pass opened the east gallery at 12:41 am on Friday.
  answers:
  - Your badge was used after midnight.
  - the door records put you in the gallery at 12.41
  - show the access log
  - Who swiped in with your card in the middle of the night?
  none:
  - The guard saw you in the gallery.
  - you're on camera after midnight
  - Your bank card was used in Bath.
- about: 'item: the wax mould'
  sentence: A wax impression of the stater was found under Imogen's sink.
  answers:
  - We found the mould in your flat.
  - what's this lump of wax doing under your sink?
  - You had a cast of the coin at home.
  - put the impression to her
  none:
  - We found the coin in your flat.
  - there's wax on the case lock
  - You ordered brass online.
- about: 'item: the email to Ferre'
  sentence: Imogen wrote to Ferre on 3 May offering "a Celtic piece, no paperwork".
  answers:
  - You offered a dealer something Celtic.
  - '"no paperwork", what did that mean?'
  - I've read your email from May.
  - show her the message to Lucian
  none:
  - Ferre has confessed.
  - your phone bill shows calls to Bath
  - He paid money into your account.
- about: 'item: the thumbprint'
  sentence: Imogen's thumbprint is on the underside of the brass copy.
  answers:
  - Your print is on the fake.
  - how did your thumb get on the replica
  - Forensics dusted the copy and got a match to you.
  - fingerprint evidence
  none:
  - Your prints are on the director's key.
  - we found your hair in the case
  - The copy was made with your tools.
- about: 'item: the nursing home letter'
  sentence: A letter demands £18,000 in arrears from Imogen by 1 June.
  answers:
  - You're eighteen grand behind with the care home.
  - I have the final demand here.
  - this letter says pay up by June
  - show the arrears notice
  none:
  - Your bank statement shows an overdraft.
  - the matron says you promised her cash
  - I have your resignation letter.
- about: 'item: the cleaner''s statement'
  sentence: The cleaner saw Imogen going through the director's coat on Thursday at one.
  answers:
  - You were seen with your hand in her pocket.
  - the cleaner caught you at Dr Oyelaran's coat
  - A witness has you rummaging in the boss's things at lunchtime.
  - read out what the cleaning lady said
  none:
  - The cleaner found a glove by the case.
  - your DNA is on the coat
  - A visitor saw you open the cabinet.
