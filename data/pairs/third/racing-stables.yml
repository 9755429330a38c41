- about: me, job
  sentence: I'm head groom, with five lads under me.
  answers:
  - how many lads are under you?
  - What's your position in the yard?
  'yes':
  - do you manage staff?
  'no':
  - you're the most junior?
  none:
  - who was head groom before?
  - Do you ride in races?
- about: me, job
  sentence: I haven't ridden in a race since I broke my hip.
  answers:
  - why did you stop riding in races?
  - What ended your career as a jockey?
  'yes':
  - you used to race?
  'no':
  - Do you ride in races?
  none:
  - how did you break your hip?
  - does it still hurt?
- about: me, family
  sentence: My husband died two years ago.
  answers:
  - when did your husband die?
  - What's your marital status?
  'yes':
  - were you widowed?
  'no':
  - were you divorced from him last month?
  none:
  - how did your husband die?
  - Any children?
- about: me, family
  sentence: My husband was killed by a kick from a stallion.
  answers:
  - how did your husband die?
  - What left you a widow?
  'yes':
  - was it a horse?
  'no':
  - was it an illness?
  none:
  - when did your husband die?
  - was the stallion put down?
- about: me, family
  sentence: I'm not on speaking terms with my brother.
  answers:
  - who aren't you speaking to?
  - How are things in the family?
  'yes':
  - you have a brother?
  'no':
  - you and your brother are close?
  none:
  - where does your brother live?
  - Is he older?
- about: me, debts
  sentence: I owe a bookmaker called Sal Finch.
  answers:
  - who do you owe?
  - Name your creditor.
  'yes':
  - you're in debt to a bookie?
  'no':
  - Finch is a banker?
  none:
  - how much do you owe Finch?
  - Is it due soon?
- about: me, debts
  sentence: The money has to be repaid by the first of June.
  answers:
  - when must it be repaid?
  - What's your deadline?
  'yes':
  - it's due by June?
  'no':
  - you've got until August?
  none:
  - who do you owe?
  - Can you raise it?
- about: me, residence
  sentence: I sleep in the flat above the tack room.
  answers:
  - where do you sleep?
  - Where's home?
  'yes':
  - it's over the tack room?
  'no':
  - it's under the tack room?
  none:
  - what time do you go to sleep?
  - Is it rent-free?
- about: me, residence
  sentence: I pay no rent; the flat comes with the job.
  answers:
  - how much rent do you pay?
  - What does your accommodation cost?
  'yes':
  - Is it rent-free?
  'no':
  - do you pay for the flat?
  none:
  - which floor is the flat on?
  - do you like the job?
- about: me, key
  sentence: I lost my key to the medicine cabinet a fortnight ago.
  answers:
  - when did you lose the key?
  - What have you mislaid?
  'yes':
  - you had a cabinet key?
  'no':
  - you lost it yesterday?
  none:
  - where did you lose the key?
  - Did you report it?
- about: me, record
  sentence: I have no convictions of any kind.
  answers:
  - what convictions have you got?
  - Tell me about your criminal record.
  'yes':
  - you've a clean sheet?
  'no':
  - were you convicted of fraud?
  none:
  - what kind of man are you?
  - Ever been questioned before?
- about: me, car
  sentence: I tow the horsebox with a silver Toyota.
  answers:
  - what do you tow the horsebox with?
  - Which car is yours?
  'yes':
  - Do you drive?
  'no':
  - is it a Ford?
  none:
  - where do you tow the horsebox?
  - is it a diesel?
- about: me, car
  sentence: I never learned to drive.
  answers:
  - when did you learn to drive?
  - Who taught you to handle a car?
  'yes':
  - you're a non-driver?
  'no':
  - Do you drive?
  none:
  - who drives the horsebox?
  - did you learn to ride?
- about: me, hobbies
  sentence: I don't bet, not even on the National.
  answers:
  - how much do you bet?
  - What are your gambling habits?
  'yes':
  - you steer clear of betting?
  'no':
  - you have a flutter on the National?
  none:
  - who won the National?
  - Do you watch it?
- about: me, hobbies
  sentence: I breed ferrets and show them at fairs.
  answers:
  - what do you breed?
  - Any interests outside work?
  'yes':
  - do you keep animals?
  'no':
  - you keep them out of shows?
  none:
  - how many ferrets have you got?
  - Have you won prizes?
- about: Major Aldous, job
  sentence: The Major owns the horses, but he doesn't train them.
  answers:
  - who owns the horses?
  - What's Aldous's part in the business?
  'yes':
  - is he the owner?
  'no':
  - is he the trainer?
  none:
  - who trains them?
  - Is he rich?
- about: Major Aldous, opinion
  sentence: I find the Major mean and bad-tempered.
  answers:
  - how do you find the Major?
  - What's he like?
  'yes':
  - has he got a temper?
  'no':
  - is he generous?
  none:
  - where can I find the Major?
  - is he the owner?
- about: Kitty Dunne, relationship
  sentence: Kitty is my goddaughter.
  answers:
  - who's your goddaughter?
  - What's your tie to Miss Dunne?
  'yes':
  - you're her godparent?
  'no':
  - she's a stranger to you?
  none:
  - how old is your goddaughter?
  - Does she live nearby?
- about: Kitty Dunne, details
  sentence: She's nineteen and weighs barely eight stone.
  answers:
  - what does she weigh?
  - How old is Kitty?
  'yes':
  - is she a teenager?
  'no':
  - is she heavy?
  none:
  - when was she last weighed?
  - is she blonde?
- about: Kitty Dunne, job
  sentence: Kitty isn't allowed to ride the colt.
  answers:
  - who isn't allowed to ride the colt?
  - What's she been barred from?
  'yes':
  - the colt's off limits to her?
  'no':
  - she has permission to ride him?
  none:
  - who forbade it?
  - can she ride the mare?
- about: Rory Blake, job
  sentence: Rory is the vet; he calls every Tuesday.
  answers:
  - when does Rory call?
  - Who treats sick animals here?
  'yes':
  - he comes weekly?
  'no':
  - he's the farrier?
  none:
  - how much does the vet charge?
  - Did he come on Friday too?
- about: Rory Blake, opinion
  sentence: I've nothing against Rory.
  answers:
  - what have you got against Rory?
  - How do you feel about him?
  'yes':
  - you're fine with him?
  'no':
  - you bear him a grudge?
  none:
  - what has Rory got against you?
  - is he married?
- about: the colt, value
  sentence: The colt cost ninety thousand guineas as a yearling.
  answers:
  - what did the colt cost?
  - How much was paid for him?
  'yes':
  - was he bought as a yearling?
  'no':
  - was he a gift?
  none:
  - who sold the colt?
  - Has he won anything?
- about: the colt, details
  sentence: He's a chestnut with no white on him anywhere.
  answers:
  - where has he got white on him?
  - What colour is the horse?
  'yes':
  - is he a chestnut?
  'no':
  - has he a white blaze?
  none:
  - what did the colt cost?
  - is he fast?
- about: the gallops, distance
  sentence: The gallops are a mile and a half north of the yard.
  answers:
  - how far are the gallops?
  - Where do the horses exercise?
  'yes':
  - they're to the north?
  'no':
  - they're to the south?
  none:
  - how long are the gallops?
  - Can you drive up there?
- about: the medicine cabinet, contents
  sentence: We keep sedatives and syringes in the cabinet.
  answers:
  - what's in the cabinet?
  - Where would I find a tranquilliser?
  'yes':
  - are there drugs in it?
  'no':
  - it's only bandages?
  none:
  - how many syringes do you keep?
  - Is any missing?
- about: the feed room, details
  sentence: The feed room is never locked.
  answers:
  - when is the feed room locked?
  - How secure is it?
  'yes':
  - could anyone walk in?
  'no':
  - you need a key for it?
  none:
  - what's in the feed room?
  - is the tack room locked?
- about: fed the colt
  sentence: I gave him oats and bran at five in the morning.
  answers:
  - what did you give him?
  - When was the colt fed?
  'yes':
  - it was a morning feed?
  'no':
  - it was five in the afternoon?
  none:
  - who delivers the oats?
  - Did he eat it all?
- about: fed the colt
  sentence: He wouldn't touch his feed.
  answers:
  - how much of his feed did he touch?
  - What was the colt's appetite like?
  'yes':
  - he was off his food?
  'no':
  - Did he eat it all?
  none:
  - When was the colt fed?
  - did you call the vet?
- about: met Finch at the racecourse
  sentence: I met Finch behind the grandstand after the third race.
  answers:
  - where did you meet Finch?
  - At what point in the day was this?
  'yes':
  - it was after the third?
  'no':
  - it was before the first?
  none:
  - who won the third race?
  - Did money change hands?
- about: met Finch at the racecourse
  sentence: Finch handed me an envelope with five hundred in it.
  answers:
  - what did Finch hand you?
  - How much did you get?
  'yes':
  - Did money change hands?
  'no':
  - you gave him the envelope?
  none:
  - why did he hand you five hundred?
  - it was after the third?
- about: checked the boxes
  sentence: I did my round at eleven and noticed nothing wrong.
  answers:
  - when did you do your round?
  - What struck you as odd?
  'yes':
  - all seemed normal?
  'no':
  - you skipped your round?
  none:
  - how long does your round take?
  - Did you take a torch?
- about: called the vet
  sentence: I called Rory because the colt was sweating and staggering.
  answers:
  - why did you call Rory?
  - What were the symptoms?
  'yes':
  - was the horse unwell?
  'no':
  - he was steady on his feet?
  none:
  - when did you call Rory?
  - Did he come quickly?
- about: drove to Newmarket
  sentence: I drove to Newmarket with Kitty and didn't stop on the way.
  answers:
  - where did you stop on the way?
  - Who was your passenger?
  'yes':
  - you went straight there?
  'no':
  - you stopped for petrol?
  none:
  - why did you drive to Newmarket?
  - was the traffic bad?
- about: quarrelled with the Major
  sentence: The Major said he'd sack me at the end of the season.
  answers:
  - when did he say he'd sack you?
  - What was his threat?
  'yes':
  - was your job at risk?
  'no':
  - he promised to keep you on?
  none:
  - when does the season end?
  - Did you hit him?
- about: cleaned the tack
  sentence: I spent two hours soaping saddles with the radio on.
  answers:
  - how long did you spend on the saddles?
  - What were you busy with?
  'yes':
  - was the radio on?
  'no':
  - it took ten minutes?
  none:
  - what was on the radio?
  - Did anyone come in?
- about: doped the colt
  sentence: I injected the colt with sedative an hour before the race.
  answers:
  - when did you inject the colt?
  - Who nobbled the favourite?
  'yes':
  - you used a needle?
  'no':
  - you did it after the race?
  none:
  - where did you get the sedative?
  - Were you paid?
- about: doped the colt
  sentence: I wasn't paid to dope him. I did it to ruin the Major.
  answers:
  - how much were you paid?
  - What was your motive?
  'yes':
  - you wanted to hurt the Major?
  'no':
  - Were you paid?
  none:
  - when did you dope him?
  - you used a needle?
- about: burned the hay barn
  sentence: I lit the barn with paraffin, once the horses were out.
  answers:
  - what did you light the barn with?
  - Who started the fire?
  'yes':
  - was it arson?
  'no':
  - were the horses inside?
  none:
  - how many horses were there?
  - Are you sorry?
- about: sold the saddles
  sentence: I sold four of the yard's saddles and kept the money.
  answers:
  - how many saddles did you sell?
  - What became of the proceeds?
  'yes':
  - you pocketed the cash?
  'no':
  - you handed the cash in?
  none:
  - who did you sell the saddles to?
  - were they new?
