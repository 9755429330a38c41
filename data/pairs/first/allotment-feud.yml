- about: me, plot
  sentence: I've had plot nine, by the water tap, since 1994.
  answers:
  - Which allotment is yours?
  - how long have you gardened here
  'yes':
  - You're near the tap?
  'no':
  - only just joined, have you?
  none:
  - who has plot ten?
  - What's the yearly rent?
- about: me, job
  sentence: I drove a bus until I retired, and now I do nothing but garden.
  answers:
  - What was your line of work?
  - how do you fill your days
  'yes':
  - Are you a pensioner, off work for good?
  'no':
  - still driving the buses?
  none:
  - which route?
  - Did you take the bus on Friday?
- about: me, gardening
  sentence: I don't use chemicals; everything I grow is organic.
  answers:
  - What do you spray with?
  'no':
  - Do you put down weedkiller?
  'yes':
  - you garden the natural way?
  none:
  - what does Norris use?
  - Which vegetables do you grow?
- about: me, health
  sentence: My back's so bad that I can't lift a full watering can.
  answers:
  - What ails you?
  'no':
  - Could you carry a heavy drum?
  'yes':
  - trouble with your spine?
  none:
  - who does your watering?
  - When did you get back?
- about: Norris Clegg, relationship
  sentence: We were best friends until he moved the boundary string.
  answers:
  - What started the feud?
  - how do you stand with Clegg
  'yes':
  - Were you close once?
  'no':
  - still best mates?
  none:
  - how far did he move it?
  - Who are his friends now?
- about: Norris Clegg, prizes
  sentence: He's won the marrow cup seven years running.
  answers:
  - How does he do at the show?
  - who holds the trophy
  'yes':
  - Is he the champion?
  'no':
  - did you take the marrow cup last year?
  none:
  - how heavy was the marrow?
  - Who judges it?
- about: Mrs Devi, role
  sentence: She's the committee secretary and keeps the waiting list.
  answers:
  - What does Mrs Devi do?
  - who would I ask about getting a plot
  'yes':
  - Is she on the committee?
  'no':
  - she's the chairman?
  none:
  - how long is the list?
  - Does she get on with Norris?
- about: young Callum, character
  sentence: He's a bit wild, but he wouldn't harm a plant.
  answers:
  - What do you make of the lad?
  'no':
  - Do you think he wrecked the marrows?
  'yes':
  - bit of a tearaway?
  none:
  - how old is he?
  - Where was he on Friday?
- about: my shed, details
  sentence: It has no lock, only a bent nail through the hasp.
  answers:
  - How do you secure your shed?
  'yes':
  - Could anybody get in?
  'no':
  - is it padlocked?
  none:
  - what do you keep in it?
  - Does Norris lock his?
- about: the main gate, details
  sentence: It's chained at dusk, and every plot holder has a key.
  answers:
  - Who can get in after dark?
  - when's it shut
  'yes':
  - Do all the tenants have keys?
  'no':
  - left open all night?
  none:
  - Was it chained on Friday?
  - is there another way in?
- about: the water butt, details
  sentence: It's Norris's own, and he waters his marrows from nothing else.
  answers:
  - Whose barrel is that?
  - where does he get the water for his marrows
  'no':
  - Does he use the tap for them?
  'yes':
  - it belongs to Clegg?
  none:
  - how much does it hold?
  - Has it got a lid?
- about: watered my beans
  sentence: I was there from six until the light went, about nine.
  answers:
  - When were you on your plot?
  - what time did you pack up
  'yes':
  - Were you there at eight?
  'no':
  - you'd gone by seven?
  none:
  - who else was about?
  - What kind of beans?
- about: talked to Norris Clegg over the fence
  sentence: He called my leeks spring onions, and I said he'd be sorry.
  answers:
  - What did he say to rile you?
  - and your reply?
  'yes':
  - Did you threaten him?
  'no':
  - he paid you a compliment?
  none:
  - who heard you?
  - Who put up the fence?
- about: attended the committee meeting
  sentence: They voted five to two to give him my compost corner.
  answers:
  - What did the committee decide?
  - what was the vote
  'yes':
  - Did it go his way?
  'no':
  - was it unanimous?
  none:
  - who were the two?
  - Where was the meeting held?
- about: watched television
  sentence: It was the snooker, and my wife had already gone up to bed.
  answers:
  - What was on?
  - where was your wife
  'no':
  - Was she watching with you?
  'yes':
  - you had the snooker on?
  none:
  - who won?
  - When did you go to bed?
- about: saw a torch on the plots
  sentence: It was bobbing about near Norris's greenhouse, around eleven.
  answers:
  - Where was the light?
  - when did you notice it
  'yes':
  - Was it by his glasshouse?
  'no':
  - this was at dawn?
  none:
  - who was carrying it?
  - Why didn't you ring him?
- about: found Norris Clegg hurt
  sentence: He was sitting among the cold frames, holding his head and swearing.
  answers:
  - What state was he in?
  - where did you come upon him
  'yes':
  - Was he conscious?
  'no':
  - out cold, was he?
  none:
  - did he say who hit him?
  - Who called the ambulance?
- about: borrowed a wheelbarrow
  sentence: I got it from Mrs Devi, to shift some manure.
  answers:
  - Who lent you the barrow?
  - what did you need it for
  'no':
  - Is it your own?
  'yes':
  - you were moving muck?
  none:
  - Have you given it back?
  - where do you get your manure?
- about: had a bonfire
  sentence: I was burning blighted potato tops, and no clothes.
  answers:
  - What was on the fire?
  'no':
  - Did you burn your overalls?
  'yes':
  - just garden waste?
  none:
  - when did you light it?
  - Are bonfires allowed?
- about: went to the garden centre
  sentence: I bought twine and seed, and paid in cash.
  answers:
  - What did you buy?
  - how did you pay
  'no':
  - Did you use a card?
  'yes':
  - you got some string?
  none:
  - Who served you?
  - what did it come to?
- about: me, motive
  sentence: He dug up the rose where I'd scattered my mother's ashes.
  answers:
  - Why do you hate him so?
  - what was special about that bush
  'yes':
  - Did he destroy a memorial?
  'no':
  - he left your rose alone?
  none:
  - when did your mother die?
  - Did he know about the ashes?
- about: poisoned the marrows
  sentence: I poured two bottles of weedkiller into his water butt.
  answers:
  - How did you kill them?
  - how much did you use
  'yes':
  - You tampered with his water?
  'no':
  - Did you spray the leaves directly?
  none:
  - where did you get the stuff?
  - How many marrows died?
- about: hit Norris Clegg
  sentence: He came at me out of the dark, and I swung the spade without thinking.
  answers:
  - How did he get hurt?
  - what did you strike him with
  'no':
  - Was it planned?
  'yes':
  - he went for you first?
  none:
  - how many times did you hit him?
  - Why was he there so late?
- about: hid the bottles
  sentence: I buried them under my rhubarb.
  answers:
  - Where are the empties?
  'yes':
  - are they in the ground?
  'no':
  - You put them in the bin?
  none:
  - how deep?
  - Where did you hide the spade?
- about: got in after dark
  sentence: I squeezed through the gap in the railway hedge so the chain wouldn't rattle.
  answers:
  - How did you get on to the site?
  - why avoid the gate
  'no':
  - Did you use your key on the gate?
  'yes':
  - you came in from the railway side?
  none:
  - Who made the gap?
  - did a train go past?
- about: the show, date
  sentence: It's on the last Saturday in August, in the church hall.
  answers:
  - When's the produce show?
  - where do they hold it
  'yes':
  - Is it at a weekend?
  'no':
  - in a marquee, is it?
  none:
  - what are you entering?
  - Can you show me the hall?
- about: 'item: the water sample'
  sentence: Water from Norris's butt tested strong for glyphosate.
  answers:
  - His barrel was full of weedkiller.
  - we had the water analysed
  - The lab found herbicide in the butt.
  - show the test result on the water
  none:
  - There's weedkiller on your gloves.
  - the soil on your boots matches his plot
  - Your prints are on the lid of the butt.
- about: 'item: the buried bottles'
  sentence: Two empty weedkiller bottles were dug up on Walter's plot.
  answers:
  - Look what was under your rhubarb.
  - we dug two empties out of your patch
  - Organic, are you? Then explain these bottles.
  - present the weedkiller containers
  none:
  - I have the receipt for the weedkiller.
  - the shop assistant remembers you
  - We dug up his trophy on your plot.
- about: 'item: the spade'
  sentence: Walter's spade has Norris's blood on the back of the blade.
  answers:
  - His blood's on your spade.
  - this is what hit him, and it's yours
  - Forensics found a stain on your shovel.
  - show the spade
  none:
  - His blood is on your cardigan.
  - Norris says it was you
  - Your trowel was in his greenhouse.
- about: 'item: the wildlife camera'
  sentence: Mrs Devi's badger camera shows Walter passing at 11:07 pm.
  answers:
  - The badger cam got you.
  - you're on film on the plots just after eleven
  - Mrs Devi's night camera took this picture.
  - show the wildlife footage
  none:
  - Mrs Devi saw you from her window.
  - the railway's CCTV has you on the line
  - Your wife says you went out at eleven.
- about: 'item: the anonymous note'
  sentence: A note reading "Enjoy your last cup" is in Walter's handwriting.
  answers:
  - '"Enjoy your last cup." You wrote that.'
  - the poison pen note is in your hand
  - We've matched the writing on this message.
  - show him the threatening note
  none:
  - You painted a word on his shed.
  - I've read your diary
  - You made silent calls to his house.
- about: 'item: the scrap of wool'
  sentence: Green wool from Walter's cardigan was caught in the railway hedge.
  answers:
  - A bit of your cardigan was in the hedge.
  - we found green threads by the railway
  - You snagged your woolly on the way in, and here's the piece.
  - show the wool
  none:
  - Your footprints are by the hedge.
  - there are thorn scratches on your arms
  - A train driver saw a man in green.
