- about: me, job
  sentence: I'm the night porter at the Belvedere, ten till six.
  answers:
  - What are your hours?
  - and you are the...?
  'yes':
  - you work nights?
  'no':
  - Are you on duty in the afternoons?
  none:
  - who's the day porter?
  - Do you enjoy it?
- about: me, past
  sentence: I trained as a locksmith in Trieste before I came here.
  answers:
  - What trade did you learn?
  - where were you before this
  'yes':
  - Do you know your way round a lock?
  'no':
  - hotel work is all you've ever done?
  none:
  - why did you leave Trieste?
  - Which locksmith does the hotel use?
- about: me, keys
  sentence: My pass key opens all the bedrooms, but none of the safes.
  answers:
  - What does your key give you access to?
  'yes':
  - Could you get into her room?
  'no':
  - does it work on the safe?
  none:
  - have you ever lent it out?
  - How many bedrooms are there?
- about: me, languages
  sentence: I speak Italian, German and a little French.
  answers:
  - Which languages do you have?
  'yes':
  - could you talk to a German guest?
  'no':
  - English only, is it?
  none:
  - what does the Countess speak?
  - Who did you speak to that night?
- about: Countess Orlo, habits
  sentence: She takes two sleeping pills every night and hears nothing till nine.
  answers:
  - How soundly does she sleep?
  - what medication is she on
  'yes':
  - Does she take something to drop off?
  'no':
  - is she an early riser?
  none:
  - who prescribes them?
  - Do you take pills?
- about: Countess Orlo, character
  sentence: She has never tipped anyone in eight summers here.
  answers:
  - How generous is she?
  'yes':
  - Is she a returning guest?
  'no':
  - does she tip well
  - Her first stay, was it?
  none:
  - how much do you make in tips?
  - Where does she spend the winter?
- about: Bridie Shaw, relationship
  sentence: We're engaged, though the management doesn't know.
  answers:
  - What's between you and the chambermaid?
  'yes':
  - Are you going to marry her?
  'no':
  - Has the manager been told?
  - just colleagues, are you
  none:
  - when's the wedding?
  - Which floor does she clean?
- about: Mr Quennell, whereabouts
  sentence: He went home at midnight, as he always does.
  answers:
  - When did the manager leave?
  'yes':
  - was that his usual time?
  'no':
  - Did he stay on all night?
  none:
  - where does he live?
  - When did you go home?
- about: the bracelet, details
  sentence: It has eleven emeralds set in platinum.
  answers:
  - Describe the piece.
  - what stones are in it
  'yes':
  - Is the setting platinum?
  'no':
  - rubies, wasn't it?
  none:
  - what's it worth?
  - Who gave it to her?
- about: suite 40, location
  sentence: It's on the top floor, right beside the service stairs.
  answers:
  - Where is her suite?
  'yes':
  - is it near the back stairs?
  'no':
  - She's on the ground floor?
  none:
  - what does it cost a night?
  - Who used the service stairs?
- about: the room safe, details
  sentence: It resets to four zeros if the battery is taken out.
  answers:
  - How could the safe be opened without the code?
  'yes':
  - Has it a weakness?
  'no':
  - does it keep her code with the battery out?
  none:
  - what code did she choose?
  - Who installed the safes?
- about: took up a tray
  sentence: She'd ordered hot milk, and I left it outside her door.
  answers:
  - What did she ask for?
  - where did you put the tray
  'yes':
  - Was it milk?
  'no':
  - Did you carry it into the room?
  none:
  - what time did she order?
  - Who collected the tray?
- about: left the front desk
  sentence: I was away for a quarter of an hour, seeing to the boiler.
  answers:
  - Why was reception unmanned?
  - how long were you gone
  'yes':
  - Did you leave your post?
  'no':
  - you were gone over an hour
  none:
  - what was wrong with the boiler?
  - Who came in meanwhile?
- about: let in a late guest
  sentence: It was Mr Haverly from room twelve, very drunk and without his shoes.
  answers:
  - Who came in late?
  - what state was he in
  'yes':
  - Had he been drinking?
  'no':
  - Was it a stranger?
  none:
  - where had he been?
  - What happened to his shoes?
- about: talked to Bridie Shaw in the linen room
  sentence: She was crying because the Countess had called her a thief.
  answers:
  - Why was Bridie upset?
  'yes':
  - was she in tears?
  - Had the Countess accused her?
  'no':
  - She was in good spirits?
  none:
  - what was she supposed to have taken?
  - How long were you in there?
- about: heard the lift
  sentence: It went up to the top floor at about three and didn't come down.
  answers:
  - When did you hear the lift move?
  - which floor did it go to
  'no':
  - Did it return to the lobby?
  'yes':
  - it went right to the top?
  none:
  - who was in it?
  - When was the lift last serviced?
- about: saw the bracelet at dinner
  sentence: She had it on when she crossed the lobby at half past ten.
  answers:
  - When did you last set eyes on it?
  'yes':
  - Was she wearing it that evening?
  'no':
  - her neck was bare in the lobby?
  none:
  - who was she dining with?
  - Did she lock it away afterwards?
- about: posted a parcel
  sentence: It was a birthday cardigan for my mother.
  answers:
  - What was in the package?
  - who was it for
  'yes':
  - A present, was it?
  'no':
  - You posted the emeralds.
  none:
  - which post office?
  - How old is your mother?
- about: booked a ferry
  sentence: I wanted to surprise Bridie with a weekend in Dieppe.
  answers:
  - Why the ferry tickets?
  - where were you sailing to
  'yes':
  - Was it meant as a treat for her?
  'no':
  - did she know about the trip?
  none:
  - what did the tickets cost?
  - Have you been to Dieppe before?
- about: called the police
  sentence: I didn't ring them myself; Mr Quennell did, at half past nine.
  answers:
  - Who reported the theft?
  - when were we called
  'no':
  - Was it you who phoned?
  'yes':
  - the manager made the call?
  none:
  - what did he tell them?
  - Who did you ring that morning?
- about: me, motive
  sentence: She was having Bridie sacked over a brooch she'd mislaid herself.
  answers:
  - What did you have against the Countess?
  - why pick on that guest
  'yes':
  - Was Bridie's job at risk?
  'no':
  - Had Bridie really stolen the brooch?
  none:
  - where did the brooch turn up?
  - Were you going to be sacked?
- about: opened the safe
  sentence: I unscrewed the keypad, took out the battery and typed four zeros.
  answers:
  - How did you crack it?
  'yes':
  - did you remove the battery?
  'no':
  - You forced it with a crowbar?
  - Did you use her own code?
  none:
  - what else was inside?
  - Where did you get the screwdriver?
- about: entered the suite
  sentence: I went in at ten past three, in my socks, while she snored.
  answers:
  - What time did you go in?
  - how did you keep from waking her
  'yes':
  - Was she asleep?
  'no':
  - the room was empty?
  none:
  - how long were you inside?
  - Where did you leave your shoes?
- about: hid the bracelet
  sentence: It's in a sock inside the lobby piano.
  answers:
  - Where have you stashed it?
  - what's it wrapped in
  'yes':
  - Is it still in the hotel?
  'no':
  - you've sold it already?
  none:
  - Who plays the piano?
  - when were you going to fetch it?
- about: took the bracelet
  sentence: Bridie had no part in it, and I never told her.
  answers:
  - What was your fiancée's role?
  'no':
  - Did she keep watch?
  - you confessed to her afterwards?
  'yes':
  - So she's innocent.
  none:
  - what did Bridie tell the manager?
  - Why did you take it?
- about: me, home
  sentence: I have a room in the hotel basement, next to the laundry.
  answers:
  - where do you stay?
  'yes':
  - Do you live on the premises?
  'no':
  - You've a flat in town?
  none:
  - who works in the laundry?
  - Has your room been searched?
- about: 'item: the lock record'
  sentence: The door of suite 40 was opened with the night porter's key at 3:11 am.
  answers:
  - Your key opened her door at eleven minutes past three.
  - the lock keeps a log, and you're in it
  - Show the door data.
  - The system says the porter's pass went into forty that night.
  none:
  - A guest saw you at her door.
  - your prints are on the door handle
  - The lift log shows a trip at three.
- about: 'item: the screwdriver'
  sentence: A small screwdriver in Dario's locker matches scratches on the safe's keypad.
  answers:
  - This tool from your locker fits the marks on the safe.
  - why do you keep a screwdriver at work?
  - We matched the scratches to something of yours.
  - show the screwdriver
  none:
  - We found lock picks in your room.
  - there was an emerald in your locker
  - Your DNA is on the keypad.
- about: 'item: the lobby video'
  sentence: The lobby camera shows the desk empty from 3:02 to 3:34 am.
  answers:
  - The tape shows you gone for half an hour.
  - nobody's at reception on the cctv after three
  - 'Watch this: an empty desk for thirty-two minutes.'
  - play the lobby footage
  none:
  - The corridor camera shows you upstairs.
  - a guest rang the desk and got no answer
  - The boiler log shows no fault.
- about: 'item: the ferry tickets'
  sentence: Two one-way tickets to Dieppe were booked in Dario's name for Saturday.
  answers:
  - Two singles to France. Not coming back?
  - we found your ferry booking
  - You were sailing on Saturday, one way.
  - show him the tickets
  none:
  - You've just renewed your passport.
  - your bags were packed
  - You changed money into euros.
- about: 'item: the pawnbroker''s statement'
  sentence: A pawnbroker says Dario asked him last week what loose emeralds would fetch.
  answers:
  - You've been asking the price of emeralds.
  - the man at the pawn shop remembers you
  - A dealer says you sounded him out about loose stones.
  - put the pawnbroker's evidence to him
  none:
  - We found a pawn ticket in your wallet.
  - you searched emerald prices online
  - The jeweller says the stones were fake.
- about: 'item: the uniform button'
  sentence: A brass porter's button was found on the carpet beneath the safe.
  answers:
  - One of your buttons was under her safe.
  - look what we picked off her carpet, brass, from a uniform
  - How did a porter's button get in the suite?
  - show the button
  none:
  - There's a sock print on her carpet.
  - your cap was on the service stairs
  - Her face powder is on your uniform.
