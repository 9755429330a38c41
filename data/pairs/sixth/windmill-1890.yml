- about: what happened
  sentence: I set the sails with the boy.
  answers:
  - Who helped you get the mill going?
  none:
  - Who was with you at the scales?
- about: what happened
  sentence: I ground barley for Farmer Thorne.
  answers:
  - Whose corn did you mill?
  none:
  - Who helped you get the mill going?
  - What do you charge for grinding?
  - Who taught you the trade?
  - How old is the mare?
  - Does the Wheatsheaf give you credit?
  - What did you do about the vermin?
  - What became of the lantern?
  - What was the sermon about?
  - Where is the tallow stored?
  - Who minded the mill while you were out?
  - Do you dislike Mrs Pratt?
  - Will you keep the mill?
- about: what happened
  sentence: I dressed the millstones with a bill.
  answers:
  - When were the stones last sharpened?
  none:
  - What became of your clothes?
  - Was there money in the bureau?
- about: what happened
  sentence: I carted flour to the bakery.
  answers:
  - Did you make a delivery?
  - Where did you take the cart?
  none:
  - Whose corn did you mill?
  - Does the baker owe you money?
  - Where is the tallow stored?
- about: what happened
  sentence: The mare cast a shoe on the turnpike.
  answers:
  - Any mishap on the road?
- about: what happened
  sentence: I waited at the smithy.
  answers:
  - How long were you at the blacksmith's?
  none:
  - How old is the mare?
  - Did the attorney ever come?
  - Is the granary kept locked?
  - Were you at church?
  - Have you begun the funeral arrangements?
  - How long had they been courting?
  - Which inn did you patronise?
  - Who sat with you at the service?
- about: what happened
  sentence: I ate mutton broth with my aunt.
  answers:
  - With whom did you dine?
  - What had you for dinner?
  none:
  - Who prescribed the laudanum?
- about: what happened
  sentence: Uncle Josiah announced his engagement to Widow Pratt.
  answers:
  - Did the old man mean to marry?
  - Whom was he to wed?
  none:
  - When was the wedding to be?
  - What is your sweetheart's name?
  - Was your uncle kind to you?
- about: what happened
  sentence: I listened at the parlour door.
  answers:
  - Were you eavesdropping?
  none:
  - What did the smith have to say?
  - Where did you pass the night?
  - Where shall we find the hammer?
  - What was the sermon about?
  - Did you speak to the tinker?
  - When did you resolve upon it?
- about: what happened
  sentence: Uncle Josiah sent for the attorney to change his will.
  answers:
  - Why was the lawyer wanted?
  none:
  - Did the attorney ever come?
  - Was there money in the bureau?
  - Who was named in the draft?
  - What was the doctor's opinion?
- about: what happened
  sentence: I drank porter at the Wheatsheaf.
  answers:
  - Had you taken liquor?
  - Which inn did you patronise?
  none:
  - How long were you at the blacksmith's?
  - Who was in the parlour?
  - How many blows did you strike?
  - Did you take any opiate?
  - Who prescribed the laudanum?
  - Who minded the mill while you were out?
- about: what happened
  sentence: I lost two sovereigns at cards to a drover.
  answers:
  - Do you play for money?
  - How much were you down at the table?
  none:
  - Was the drover cheating?
  - Had the hoist failed before?
  - What is the inheritance worth?
  - How long had they been courting?
  - Where did you come by two sovereigns?
  - When did you resolve upon it?
- about: what happened
  sentence: I slept in the granary.
  answers:
  - Where did you pass the night?
  none:
  - Was there much wind?
  - Who was in the parlour?
  - Is the granary kept locked?
  - Was he still breathing?
  - How much were you down at the table?
- about: what happened
  sentence: I set traps for the rats.
  answers:
  - What did you do about the vermin?
  none:
  - Do you keep poison for the rats?
  - How many smocks do you own?
- about: what happened
  sentence: I mended a sailcloth with twine.
  answers:
  - Did you repair anything?
  none:
  - How did the sailcloth get torn?
  - Whose razor do you use?
  - Were the sacks short weight?
  - Where did you come by two sovereigns?
- about: what happened
  sentence: I sent the boy to the fair to be rid of him.
  answers:
  - Why was the lad not at his work?
  - When did you pack the lad off?
  none:
  - Did you move him afterwards?
  - What has the officer done about the place?
  - Did you bribe the child?
  - Can the boy be trusted?
- about: what happened
  sentence: I jammed the sack hoist with a wedge.
  answers:
  - Why would the hoist not run?
  none:
  - How did the sailcloth get torn?
  - Had the hoist failed before?
  - What was the weapon?
  - What did you put on the shaft?
  - When did you pack the lad off?
  - Was he killed by the gears or by your hand?
- about: what happened
  sentence: I called my uncle up to the cap.
  answers:
  - What brought him to the top of the mill?
  none:
  - Who taught you the trade?
  - Do you play for money?
  - What words did you call to him?
  - Who was named in the draft?
  - Did his intended come calling?
  - Can the boy be trusted?
  - Did you speak to the tinker?
  - Was your uncle steady on a ladder?
  - Was your uncle kind to you?
- about: what happened
  sentence: Uncle Josiah climbed the ladder with a lantern.
  answers:
  - Had he a light with him?
  - At what hour did he go aloft?
  none:
  - Who came upon the corpse?
- about: what happened
  sentence: I struck my uncle with a mallet to keep my inheritance.
  answers:
  - What was the weapon?
  - Why your own kin?
  - Did you murder Josiah?
  - Was he killed by the gears or by your hand?
  none:
  - Why was the lawyer wanted?
  - Does the Wheatsheaf give you credit?
  - How many blows did you strike?
  - Did you destroy any papers?
  - Oak or elm for the coffin?
  - Was your uncle steady on a ladder?
  - Will you keep the mill?
- about: what happened
  sentence: I dragged the body to the gears.
  answers:
  - Did you move him afterwards?
  none:
  - How came the machinery to be turning?
  - How did you get the drawer open?
- about: what happened
  sentence: I released the brake to feign an accident.
  answers:
  - How came the machinery to be turning?
  none:
  - Any mishap on the road?
  - Were you eavesdropping?
  - Was the drover cheating?
  - How far off is the fair?
- about: what happened
  sentence: I sank the mallet in the horse pond.
  answers:
  - Where shall we find the hammer?
  none:
  - How deep is the horse pond?
- about: what happened
  sentence: I burned my smock in the kiln.
  answers:
  - What became of your clothes?
  none:
  - What do you charge for grinding?
  - When were the stones last sharpened?
  - Where did you take off your whiskers?
- about: what happened
  sentence: I forced my uncle's bureau with a chisel.
  answers:
  - Who broke into his desk?
  - How did you get the drawer open?
  none:
  - Does the baker owe you money?
  - Why your own kin?
  - What is the inheritance worth?
  - Who fetched the physician?
  - Do you know the constable well?
  - Whose razor do you use?
- about: what happened
  sentence: I tore up the draft will.
  answers:
  - Did you destroy any papers?
- about: what happened
  sentence: I attended evensong with my aunt.
  answers:
  - Were you at church?
  - Who sat with you at the service?
  none:
  - Is your aunt his sister?
  - When was the wedding to be?
  - How far off is the fair?
  - Have you sent any letters?
- about: what happened
  sentence: Widow Pratt knocked at the mill house.
  answers:
  - Did his intended come calling?
  none:
  - Was he still breathing?
  - Has there ever been an accident at the mill before?
  - Who broke into his desk?
  - Did anybody answer her knock?
- about: what happened
  sentence: The boy found my uncle.
  answers:
  - Who came upon the corpse?
  none:
  - Is your aunt his sister?
  - Did the old man mean to marry?
  - Did the boy touch anything?
  - Does your aunt suspect?
  - Whom was he to wed?
  - Did he cry out?
- about: what happened
  sentence: I rode to the village for the doctor.
  answers:
  - Who fetched the physician?
  none:
  - Where did you take the cart?
- about: what happened
  sentence: The constable sealed the mill.
  answers:
  - What has the officer done about the place?
  none:
  - What did the smith have to say?
  - What brought him to the top of the mill?
  - Has there ever been an accident at the mill before?
  - Where is the old will kept?
- about: what happened
  sentence: I gave the boy a shilling to forget his errand.
  answers:
  - Did you bribe the child?
  - How much did the lad get from you?
  none:
  - Why was the lad not at his work?
  - Had he a light with him?
  - Did the boy touch anything?
- about: what happened
  sentence: I ordered a coffin from the joiner.
  answers:
  - Have you begun the funeral arrangements?
  none:
  - Did you make a delivery?
  - With whom did you dine?
  - Oak or elm for the coffin?
  - What had you for dinner?
  - Where is the old will kept?
- about: what happened
  sentence: A tinker camped in the lane.
  answers:
  - Any strangers about?
  none:
  - What became of the lantern?
- about: what happened
  sentence: I shaved at the pump.
  answers:
  - Where did you take off your whiskers?
  none:
  - How deep is the horse pond?
- about: what happened
  sentence: I wrote to my sweetheart in Lynn.
  answers:
  - Have you sent any letters?
  none:
  - What words did you call to him?
  - Do you know the constable well?
  - Any strangers about?
  - What is your sweetheart's name?
  - Do you dislike Mrs Pratt?
  - Did he cry out?
- about: what happened
  sentence: I weighed the sacks with Farmer Thorne.
  answers:
  - Who was with you at the scales?
  none:
  - Was there much wind?
  - How many smocks do you own?
  - What was the doctor's opinion?
  - Were the sacks short weight?
  - Did anyone swoon?
  - How much did the lad get from you?
- about: what happened
  sentence: My aunt fainted in the kitchen.
  answers:
  - Did anyone swoon?
  none:
  - Did anybody answer her knock?
  - Does your aunt suspect?
- about: what happened
  sentence: I greased the windshaft with tallow.
  answers:
  - What did you put on the shaft?
  none:
  - Did you repair anything?
  - Why would the hoist not run?
- about: what happened
  sentence: I took laudanum in my room.
  answers:
  - Did you take any opiate?
  none:
  - Had you taken liquor?
  - Do you keep poison for the rats?
  - At what hour did he go aloft?
  - Did you murder Josiah?
