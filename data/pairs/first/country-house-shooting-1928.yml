- about: me, job
  sentence: I have been Sir Aldous's private secretary since the Armistice.
  answers:
  - What is your position in the household?
  - how long have you been with him
  'yes':
  - You were in his employ?
  'no':
  - Are you merely a weekend guest?
  none:
  - what salary did he pay?
  - Who was secretary before you?
- about: me, war
  sentence: I served three years with the artillery in Flanders.
  answers:
  - What did you do in the war?
  - where did you serve
  'yes':
  - you were a soldier?
  'no':
  - Were you in the navy?
  none:
  - what rank did you hold?
  - Did the Major serve?
- about: me, health
  sentence: I am quite deaf in my left ear.
  answers:
  - How is your hearing?
  - which side is the bad one
  'yes':
  - Are you hard of hearing?
  'no':
  - both ears sound, I take it
  none:
  - how did that happen?
  - Was Sir Aldous deaf?
- about: me, firearms
  sentence: I haven't owned a gun since I left the army.
  answers:
  - What weapons do you possess?
  'no':
  - Do you keep a revolver?
  'yes':
  - you were in the forces once?
  none:
  - who owns the gun in the study?
  - Are you a good shot?
- about: Sir Aldous Verrin, character
  sentence: He was a bully who enjoyed making the servants cry.
  answers:
  - What sort of man was he?
  - how did he treat the staff
  'yes':
  - Was he cruel?
  'no':
  - A kindly master, was he?
  none:
  - which servant found him?
  - How old was he?
- about: Sir Aldous Verrin, will
  sentence: He meant to cut his nephew out of the will on Monday.
  answers:
  - What changes was he planning?
  - who stood to lose?
  'yes':
  - Was he about to disinherit somebody?
  'no':
  - the nephew's inheritance was safe?
  none:
  - who is his solicitor?
  - How large is the estate?
- about: Lady Verrin, relationship
  sentence: I have loved her for six years, and never told her.
  answers:
  - What are your feelings for her ladyship?
  'yes':
  - Are you in love with his wife?
  'no':
  - have you declared yourself?
  - She means nothing to you.
  none:
  - did she love her husband?
  - How long have they been married?
- about: Major Crake, money
  sentence: He lost four hundred pounds at cards to Sir Aldous that weekend.
  answers:
  - How did the Major fare at the tables?
  - how much was he down
  'yes':
  - Does Crake gamble?
  'no':
  - he came out ahead?
  none:
  - did he pay up?
  - How much did you lose?
- about: Dimmock, habits
  sentence: He locks every outside door at eleven without fail.
  answers:
  - When is the house shut up?
  - what's the butler's nightly routine
  'yes':
  - Are the doors secured at night?
  'no':
  - He sometimes forgets, I suppose?
  none:
  - where does he keep the keys?
  - What about the windows?
- about: the study, details
  sentence: Its French windows open straight on to the terrace.
  answers:
  - How might one reach the study from outside?
  - where do those windows lead
  'yes':
  - is there a way out to the terrace?
  'no':
  - So the hall door is the only way in.
  none:
  - Were they open that night?
  - who cleans the study?
- about: the revolver, details
  sentence: It was kept loaded in the top drawer of his desk.
  answers:
  - Where did he keep the weapon?
  'yes':
  - were there bullets in it?
  'no':
  - Was it stored in the gun room?
  none:
  - who knew it was there?
  - What calibre is it?
  - what's in the bottom drawer
- about: dined with the family
  sentence: Sir Aldous hardly spoke, and left the table before the pudding.
  answers:
  - How did he seem at dinner?
  - when did he get up from the meal
  'yes':
  - Did he leave early?
  'no':
  - was he in a talkative mood?
  none:
  - what was the pudding?
  - Who sat beside you?
- about: played billiards
  sentence: I played two frames with Major Crake and lost both.
  answers:
  - Who was your opponent?
  - how did the game go?
  'yes':
  - The Major was with you?
  'no':
  - did you win
  none:
  - when did you finish?
  - Was there money on it?
- about: heard the shot
  sentence: The hall clock had just struck the half after eleven.
  answers:
  - When did the gun go off?
  - how can you fix the time?
  'yes':
  - It was before midnight?
  'no':
  - Was it about ten?
  none:
  - where were you standing?
  - how many shots?
- about: found the body
  sentence: He lay face down on the hearthrug, with one arm beneath him.
  answers:
  - How was he lying?
  - where exactly was the body
  'yes':
  - Was he by the fireplace?
  'no':
  - he was slumped in his chair?
  none:
  - Did you touch him?
  - who came in after you?
- about: talked to Sir Aldous in the study
  sentence: He gave me a month's notice and refused me a reference.
  answers:
  - What did he say to you?
  - how did that interview end
  'yes':
  - Were you dismissed?
  'no':
  - Did he offer to recommend you?
  none:
  - why did he sack you?
  - What hour was this?
- about: walked on the terrace
  sentence: I went out for air because the smoke had given me a headache.
  answers:
  - Why did you step outside?
  - what took you on to the terrace
  'yes':
  - were you feeling unwell?
  'no':
  - You went out to meet someone, didn't you?
  none:
  - whom did you see there?
  - How long were you out?
- about: saw a woman on the stairs
  sentence: She wore a green wrap and carried no candle.
  answers:
  - What had she on?
  - describe the figure you saw
  'no':
  - Was she carrying a candle?
  'yes':
  - she was in green?
  none:
  - was she going up or down?
  - What were you wearing?
- about: burned some papers
  sentence: They were only old love poems of mine, nothing of his.
  answers:
  - What did you put on the fire?
  'yes':
  - Were they your own writing?
  'no':
  - you burned the new will
  - Did they belong to Sir Aldous?
  none:
  - which grate did you use?
  - When did you burn them?
- about: telephoned the doctor
  sentence: I couldn't get through, as the storm had brought the line down.
  answers:
  - Why was the doctor not reached?
  - what was wrong with the telephone
  'no':
  - Did you speak to him?
  'yes':
  - was the line dead?
  none:
  - who is the family doctor?
  - When did the storm begin?
- about: me, motive
  sentence: I saw him strike her across the face, and I could bear no more.
  answers:
  - Why did you kill him?
  - what was the last straw?
  'yes':
  - Was he violent to her?
  'no':
  - You only heard of the blow second hand?
  none:
  - why did he hit her?
  - Did she strike back?
- about: shot Sir Aldous
  sentence: I fired once, from the window, as he bent to the fire.
  answers:
  - How did you do it?
  - where did you shoot from
  'yes':
  - A single shot?
  'no':
  - Was he coming at you?
  none:
  - how did you get the revolver?
  - What did you do afterwards?
- about: hid the revolver
  sentence: I dropped it in the lily pond behind the yew hedge.
  answers:
  - What became of the gun?
  - where should my men search
  'yes':
  - is it under water?
  'no':
  - You put it back in the drawer?
  none:
  - Did anyone see you?
  - how deep is the pond?
- about: altered the clock
  sentence: I put the hands forward twenty minutes to give myself an alibi.
  answers:
  - Why tamper with the clock?
  - by how much was it out
  'yes':
  - Was it running fast, then?
  'no':
  - you set it back?
  none:
  - who usually winds it?
  - When did you put it right?
- about: me, bedroom
  sentence: I sleep in the north wing, directly above the kitchens.
  answers:
  - Where is your room?
  'yes':
  - you live in?
  'no':
  - Do you lodge in the village?
  none:
  - did you sleep well?
  - Where does her ladyship sleep?
- about: Rupert Verrin, whereabouts
  sentence: He wasn't at the house at all; he was in London until Sunday.
  answers:
  - Where was the nephew?
  'no':
  - Was Rupert here that weekend from the start?
  'yes':
  - he was up in town?
  none:
  - what was he doing in London?
  - Which train did he take?
- about: 'item: the muddy pumps'
  sentence: Fenwick's evening shoes were found caked with flower-bed soil.
  answers:
  - How did your dress shoes get so filthy?
  - there's garden earth on your pumps
  - Show him the footwear.
  - These were clean at dinner, and now look at the mud.
  none:
  - We found footprints beneath the window.
  - your trousers were soaking wet
  - The gardener saw you in the flower bed.
- about: 'item: the letter of dismissal'
  sentence: A letter in Sir Aldous's hand, dated Saturday, dismisses Fenwick without a character.
  answers:
  - He sacked you in writing that very day.
  - I have your notice here, in his own hand
  - produce the dismissal letter
  - This paper says you were to go with no reference.
  none:
  - I have your letters to Lady Verrin.
  - the butler heard him sack you
  - His will leaves you nothing.
- about: 'item: the housemaid''s account'
  sentence: Elsie saw Fenwick open the hall clock's glass at ten to eleven.
  answers:
  - The maid watched you fiddle with the clock.
  - Elsie saw you in the hall before eleven
  - A servant says you had the clock face open.
  - tell him what the housemaid said
  none:
  - Your fingermarks are on the clock.
  - Elsie saw you by the pond
  - The clockmaker says it keeps perfect time.
- about: 'item: the dredged revolver'
  sentence: Sir Aldous's revolver was raked from the lily pond with one chamber fired.
  answers:
  - We've fished the gun out.
  - look what was at the bottom of the pond
  - Here is his revolver, one round spent.
  - show the murder weapon
  none:
  - We found cartridges in your room.
  - there's powder on your cuff
  - Someone heard a splash.
- about: 'item: the surgeon''s report'
  sentence: The police surgeon found that the bullet entered the back from several yards away.
  answers:
  - The doctor says he was shot from behind.
  - the post-mortem rules out suicide
  - It was fired from across the room, says the medical evidence.
  - read the surgeon's findings
  none:
  - The doctor says her ladyship has bruises.
  - the bullet matches your army pistol
  - There was poison in his brandy.
- about: 'item: the cufflink'
  sentence: A silver cufflink engraved with Fenwick's initials lay outside the study window.
  answers:
  - Is this your cufflink? It was under the window.
  - you dropped something silver outside the study
  - Your initials are on this little thing from the terrace.
  - show the link
  none:
  - Your handkerchief was by the body.
  - there's blood on your shirt cuff
  - The Major saw you at the window.
