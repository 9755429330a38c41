- about: me, job
  sentence: I drive the hearse for Sowerby and Sons.
  answers:
  - who do you drive for?
  - What work do you do?
  'yes':
  - you're employed by Sowerby's?
  'no':
  - you run your own firm instead?
  none:
  - how old is the hearse?
  - Do you handle the bodies?
- about: me, job
  sentence: I never handle the bodies; I do the flowers and the paperwork.
  answers:
  - who does the paperwork?
  - What are your duties?
  'yes':
  - you do the flowers?
  'no':
  - Do you handle the bodies?
  none:
  - who handles the bodies?
  - do you grow the flowers?
- about: me, job
  sentence: Before this I was a butcher for nine years.
  answers:
  - how long were you a butcher?
  - What was your previous trade?
  'yes':
  - you've changed careers?
  'no':
  - this is your first job?
  none:
  - why did you stop being a butcher?
  - Did you have your own shop?
- about: me, family
  sentence: I'm the youngest of five brothers.
  answers:
  - how many brothers are you?
  - Where do you come in the family?
  'yes':
  - you have older brothers?
  'no':
  - you're the eldest?
  none:
  - how old is the youngest?
  - any sisters?
- about: me, family
  sentence: My daughter hasn't visited in three years.
  answers:
  - when did your daughter last visit?
  - How often does your child come round?
  'yes':
  - you have a daughter?
  'no':
  - she came last Christmas?
  none:
  - why hasn't she visited?
  - Does she phone?
- about: me, debts
  sentence: I borrowed from a loan shark at forty per cent.
  answers:
  - who did you borrow from?
  - What's the interest?
  'yes':
  - is the rate steep?
  'no':
  - it was a bank loan?
  none:
  - how much did you borrow?
  - Has he sent anyone round?
- about: me, debts
  sentence: I borrowed two and a half thousand for a new roof.
  answers:
  - how much did you borrow?
  - What was the loan for?
  'yes':
  - it went on house repairs?
  'no':
  - it went on a holiday?
  none:
  - who did you borrow from?
  - is the rate steep?
- about: me, residence
  sentence: I live over the shop, with my aunt.
  answers:
  - who do you live with?
  - Where's home?
  'yes':
  - you live on the premises?
  'no':
  - you live by yourself?
  none:
  - how old is your aunt?
  - Was she in that night?
- about: me, residence
  sentence: I don't live at that address any longer.
  answers:
  - what's your connection with that address?
  - Why would post sent there miss you?
  'yes':
  - have you moved?
  'no':
  - you're still living there?
  none:
  - who lives at that address now?
  - did you move far?
- about: me, key
  sentence: I've had a key to the cold room since my first day.
  answers:
  - since when have you had the key?
  - What can you unlock?
  'yes':
  - Can you get into the cold room?
  'no':
  - you only got it last week, after years here?
  none:
  - when was your first day?
  - Does Edwin have one?
- about: me, key
  sentence: Old Mr Sowerby won't trust me with the safe key.
  answers:
  - who won't trust you with the key?
  - Why can't you open the strongbox?
  'yes':
  - he keeps it from you?
  'no':
  - he's given you the safe key?
  none:
  - where is the safe key?
  - Can you get into the cold room?
- about: me, record
  sentence: I got a suspended sentence for handling stolen goods.
  answers:
  - what was the sentence for?
  - What punishment did you receive?
  'yes':
  - you have a conviction?
  'no':
  - you were acquitted?
  none:
  - what were the stolen goods?
  - was it long ago?
- about: me, car
  sentence: My own car is a white Skoda estate with a dented wing.
  answers:
  - where's the dent?
  - What do you drive off duty?
  'yes':
  - is it damaged?
  'no':
  - is it black?
  none:
  - how did the wing get dented?
  - Is it taxed?
- about: me, hobbies
  sentence: I go ballroom dancing every Monday with my neighbour.
  answers:
  - who do you go dancing with?
  - What's your pastime?
  'yes':
  - you dance weekly?
  'no':
  - you go on your own?
  none:
  - where do you go dancing?
  - are you any good?
- about: me, hobbies
  sentence: I have no hobbies. There isn't time.
  answers:
  - why have you no hobbies?
  - What's your pastime?
  'yes':
  - you're too busy?
  'no':
  - do you play golf for fun?
  none:
  - what time is it?
  - did you have any as a boy?
- about: Edwin Sowerby, job
  sentence: Edwin does the embalming.
  answers:
  - who does the embalming?
  - What's his part of the business?
  'yes':
  - he works on the bodies?
  'no':
  - he keeps away from the dead?
  none:
  - where did Edwin learn embalming?
  - Is he the heir?
- about: Edwin Sowerby, relationship
  sentence: Edwin's my half-brother; we have the same mother.
  answers:
  - which parent do you share?
  - How are you related?
  'yes':
  - same mother?
  'no':
  - same father?
  none:
  - where is your mother now?
  - did you grow up together?
- about: Edwin Sowerby, opinion
  sentence: I wouldn't lend Edwin a fiver.
  answers:
  - what would you lend Edwin?
  - How reliable is he with money?
  'yes':
  - you distrust him?
  'no':
  - you'd give him a loan?
  none:
  - what did Edwin want a fiver for?
  - Does he gamble?
- about: Mrs Lacey, details
  sentence: Mrs Lacey isn't a widow; the dead man was her brother.
  answers:
  - who was the dead man to her?
  - How was she related to the deceased?
  'yes':
  - she's his sister?
  'no':
  - she's his widow?
  none:
  - how did her brother die?
  - were they close?
- about: Mrs Lacey, opinion
  sentence: She struck me as more angry than sad.
  answers:
  - how did she strike you?
  - What was Mrs Lacey's mood?
  'yes':
  - did she seem cross?
  'no':
  - did she seem cheerful?
  none:
  - who was she angry with?
  - Did she strike anyone?
- about: Father Quill, job
  sentence: Father Quill takes most of our Catholic funerals.
  answers:
  - which funerals does he take?
  - Who's your usual priest?
  'yes':
  - he's a clergyman?
  'no':
  - he refuses to do funerals?
  none:
  - what does he charge for a funeral?
  - did he take Tuesday's?
- about: Father Quill, details
  sentence: He doesn't smoke, but he takes snuff.
  answers:
  - what does he take?
  - What's Quill's vice?
  'yes':
  - he uses snuff?
  'no':
  - Is he a smoker?
  none:
  - where does he buy snuff?
  - does he drink?
- about: the ring, value
  sentence: The dead man's ring was valued at six thousand last spring.
  answers:
  - when was the ring valued?
  - What's it worth?
  'yes':
  - has it been appraised?
  'no':
  - it's worth six hundred?
  none:
  - who valued the ring?
  - Is it a diamond?
- about: the ring, details
  sentence: It's a plain gold band with no inscription.
  answers:
  - what's the inscription?
  - Describe the ring.
  'yes':
  - is it gold?
  'no':
  - is it engraved?
  - Is it a diamond?
  none:
  - What's it worth?
  - was it tight on him?
- about: the crematorium, distance
  sentence: The crematorium is seven miles away, past the bypass.
  answers:
  - how far is the crematorium?
  - Where do you take them to be burned?
  'yes':
  - it's beyond the bypass?
  'no':
  - it's just round the corner?
  none:
  - when does the crematorium open?
  - Did you go there today?
- about: the coffin, contents
  sentence: The coffin had sandbags in it and no body.
  answers:
  - what was in the coffin?
  - What was used to make up the weight?
  'yes':
  - was the corpse missing?
  'no':
  - was he inside?
  none:
  - where is the body?
  - was it oak?
- about: the cold room, details
  sentence: The cold room is kept at four degrees.
  answers:
  - how cold is it kept?
  - What's the temperature in there?
  'yes':
  - it's above freezing?
  'no':
  - it's below zero?
  none:
  - who's kept in the cold room?
  - Does it open from inside?
- about: collected the body
  sentence: I collected him from the hospice at noon on Monday.
  answers:
  - where did you collect him from?
  - When was the pick-up?
  'yes':
  - it was on Monday?
  'no':
  - it was from his house?
  none:
  - how long had he been in the hospice?
  - Was the ring on his finger?
- about: collected the body
  sentence: The ring was on his little finger when I signed for him.
  answers:
  - which finger was the ring on?
  - Where did you see the jewellery?
  'yes':
  - Was the ring on his finger?
  'no':
  - it had already gone?
  none:
  - what time did you sign for him?
  - it was on Monday?
- about: closed the coffin
  sentence: Edwin screwed the lid down. I wasn't in the room.
  answers:
  - who screwed the lid down?
  - Who sealed the casket?
  'yes':
  - Edwin closed it?
  'no':
  - were you in the room?
  none:
  - when did he screw the lid down?
  - was he alone?
- about: washed the hearse
  sentence: I washed the hearse in the yard because it was caked in mud.
  answers:
  - why did you wash the hearse?
  - Where did you clean it?
  'yes':
  - was it dirty?
  'no':
  - you took it to a car wash?
  none:
  - how did it get so muddy?
  - Did you do the inside?
- about: spoke to Mrs Lacey
  sentence: She asked for ten minutes alone with him.
  answers:
  - how long did she ask for?
  - What was Mrs Lacey's request?
  'yes':
  - she wanted privacy?
  'no':
  - she wanted you to stay?
  none:
  - why did she want to be alone with him?
  - Did you allow it?
- about: stopped at a lay-by
  sentence: I pulled in for a cigarette but didn't get out.
  answers:
  - why did you pull in?
  - What was the stop for?
  'yes':
  - you stayed in the vehicle?
  'no':
  - you stretched your legs outside?
  none:
  - how long did you pull in for?
  - did anyone else stop?
- about: ordered the wreath
  sentence: I ordered white lilies from Bloom's by phone.
  answers:
  - who did you order from?
  - Which flowers were they?
  'yes':
  - you rang the order in?
  'no':
  - you ordered roses?
  none:
  - how much were the lilies?
  - Did they arrive?
- about: locked up
  sentence: I set the alarm at six and didn't come back.
  answers:
  - when did you set the alarm?
  - What time did you return?
  'yes':
  - you stayed away afterwards?
  'no':
  - you popped back later?
  none:
  - what's the alarm code?
  - did it go off?
- about: visited the pawnshop
  sentence: I only went to the pawnshop to redeem my trumpet.
  answers:
  - why did you go to the pawnshop?
  - What did you get out of hock?
  'yes':
  - you'd pawned an instrument?
  'no':
  - you went to sell a ring?
  none:
  - when did you pawn the trumpet?
  - Do you play well?
- about: stole the ring
  sentence: I eased the ring off with soap.
  answers:
  - how did you get the ring off?
  - Who robbed the corpse?
  'yes':
  - Did you take it?
  'no':
  - you cut it off?
  none:
  - where is the ring now?
  - Have you done this before?
- about: stole the ring
  sentence: I took it, but I'd never stolen from the dead before.
  answers:
  - how often have you stolen from the dead?
  - Who's the culprit?
  'yes':
  - Did you take it?
  'no':
  - Have you done this before?
  none:
  - how did you get the ring off?
  - did you sell it?
- about: sold the body
  sentence: I sold the body to an anatomy school for eight hundred.
  answers:
  - who did you sell the body to?
  - What were you paid?
  'yes':
  - you made money from it?
  'no':
  - you donated it?
  none:
  - when did you sell the body?
  - Did they ask questions?
- about: padded the bills
  sentence: I charged families for oak and gave them veneer.
  answers:
  - what did you charge them for?
  - How did the swindle work?
  'yes':
  - you cheated the customers?
  'no':
  - they got real oak?
  none:
  - how many families did you charge?
  - did Edwin get a share?
