- about: me, job
  sentence: I'm the assistant keeper of Skerra Light.
  answers:
  - which light do you keep?
  - State your occupation.
  'yes':
  - you work at the lighthouse?
  'no':
  - you're the principal keeper?
  none:
  - how tall is Skerra Light?
  - Do you like the work?
- about: me, job
  sentence: I can't stand this job, and I've asked for a transfer.
  answers:
  - what have you asked for?
  - How do you feel about your work?
  'yes':
  - you want to leave?
  'no':
  - Do you like the work?
  none:
  - where would you transfer to?
  - has it been granted?
- about: me, family
  sentence: My wife stays on the mainland with our baby.
  answers:
  - where does your wife stay?
  - What family have you?
  'yes':
  - are you a father?
  'no':
  - she lives on the island?
  none:
  - what's the baby called?
  - Does she write?
- about: me, family
  sentence: I've no family left at all.
  answers:
  - what family have you?
  - Who's your next of kin?
  'yes':
  - you're alone in the world?
  'no':
  - have you a brother living?
  none:
  - what happened to your family?
  - were you ever married?
- about: me, debts
  sentence: I owe the island shop sixty pounds for tobacco.
  answers:
  - what's the sixty pounds for?
  - Who are you in debt to?
  'yes':
  - you've a bill at the shop?
  'no':
  - it's for whisky?
  none:
  - how long have you owed the shop?
  - Have they stopped your credit?
- about: me, debts
  sentence: It isn't my debt. I only stood guarantor for my cousin.
  answers:
  - whose debt is it?
  - How did you get mixed up in that loan?
  'yes':
  - you guaranteed it?
  'no':
  - you borrowed it yourself?
  none:
  - how much is the debt?
  - has your cousin vanished?
- about: me, residence
  sentence: I was born on the island and have never lived anywhere else.
  answers:
  - where were you born?
  - What other places have been home?
  'yes':
  - are you a local?
  'no':
  - did you ever live in Glasgow?
  none:
  - when were you born?
  - were your parents islanders?
- about: me, residence
  sentence: I came to the island only last October.
  answers:
  - when did you come to the island?
  - How long have you been here?
  'yes':
  - you're a newcomer?
  'no':
  - you've been here all your life?
  none:
  - why did you come to the island?
  - Will you stay?
- about: me, key
  sentence: We all use the one oil store key, which hangs in the kitchen.
  answers:
  - where does the key hang?
  - Who can get at the fuel?
  'yes':
  - it's a shared key?
  'no':
  - you each have your own?
  none:
  - how much oil is in the store?
  - Was it there this morning?
- about: me, record
  sentence: The navy discharged me for sleeping on watch.
  answers:
  - why were you discharged?
  - Which service were you in?
  'yes':
  - you were a sailor?
  'no':
  - it was for fighting?
  none:
  - when did the navy discharge you?
  - Does the Board know?
- about: me, record
  sentence: I've never been in a courtroom in my life.
  answers:
  - when were you last in a courtroom?
  - How many trials have you sat through?
  'yes':
  - you've stayed out of court?
  'no':
  - have you stood in the dock?
  none:
  - where's the nearest courtroom?
  - ever had a warning from the police?
- about: me, car
  sentence: I sold my car when I was posted here.
  answers:
  - when did you sell your car?
  - What became of your vehicle?
  'yes':
  - you used to own one?
  'no':
  - you've still got it?
  none:
  - who did you sell the car to?
  - did you get a good price?
- about: me, hobbies
  sentence: I put ships in bottles; I've made nineteen.
  answers:
  - how many have you made?
  - How do you fill the evenings?
  'yes':
  - you make models?
  'no':
  - you've made over fifty?
  none:
  - where do you get the bottles?
  - Do you sell them?
- about: me, hobbies
  sentence: I don't fish, and I can't row.
  answers:
  - how often do you fish?
  - What are you like with a pair of oars?
  'yes':
  - rowing's beyond you?
  'no':
  - are you an angler?
  none:
  - who rows the boat?
  - can you swim?
- about: Angus Moir, job
  sentence: Angus is principal keeper and takes the midnight watch.
  answers:
  - which watch does Angus take?
  - Who's your superior?
  'yes':
  - he's on duty at midnight?
  'no':
  - he's the junior man?
  none:
  - what does Angus do on watch?
  - Is he near retirement?
- about: Angus Moir, details
  sentence: Angus will be sixty-five in May, when he retires.
  answers:
  - when does Angus retire?
  - How old is he?
  'yes':
  - Is he near retirement?
  'no':
  - has he retired already?
  none:
  - where will Angus retire to?
  - will he get a pension?
- about: Angus Moir, opinion
  sentence: I've never known a more careful man.
  answers:
  - how careful is he?
  - What do you think of Angus?
  'yes':
  - is he conscientious?
  'no':
  - is he sloppy?
  none:
  - how long have you known the man?
  - is he kind?
- about: Shona Rae, job
  sentence: Shona brings the mail boat over on Fridays.
  answers:
  - when does the mail boat come?
  - Who delivers your letters?
  'yes':
  - she comes on Fridays?
  'no':
  - Angus skippers the mail boat?
  none:
  - how big is the mail boat?
  - Does she carry passengers?
- about: Shona Rae, relationship
  sentence: I proposed to Shona, and she wouldn't have me.
  answers:
  - who did you propose to?
  - What's your history with her?
  'yes':
  - she turned you down?
  'no':
  - she said yes?
  none:
  - when did you propose?
  - is she seeing someone?
- about: Dr Imrie, details
  sentence: The doctor has a glass eye and a stammer.
  answers:
  - who has a glass eye?
  - What's distinctive about Imrie?
  'yes':
  - does he stutter?
  'no':
  - he has two good eyes?
  none:
  - how did he lose the eye?
  - Does he limp?
- about: Dr Imrie, relationship
  sentence: I'm not his patient; we only play draughts.
  answers:
  - what do you play with him?
  - How do you know Imrie?
  'yes':
  - you see him socially?
  'no':
  - is he your doctor?
  none:
  - who are his patients?
  - does he usually win?
- about: the tower, details
  sentence: There are a hundred and twelve steps to the lamp room.
  answers:
  - how many steps are there?
  - How much of a climb is it?
  'yes':
  - more than a hundred?
  'no':
  - fewer than fifty?
  none:
  - who cleans the lamp room steps?
  - Is there a handrail?
- about: the tower, details
  sentence: The top flight has no handrail.
  answers:
  - which flight has no handrail?
  - What makes the stairs dangerous?
  'yes':
  - the top part's unguarded?
  'no':
  - is there a rail all the way up?
  none:
  - how many steps are there?
  - has anyone fallen before?
- about: the mainland, distance
  sentence: The mainland is nine miles off, two hours by boat.
  answers:
  - how far is the mainland?
  - How long's the crossing?
  'yes':
  - it takes two hours?
  'no':
  - it takes nine hours?
  none:
  - who took the boat to the mainland?
  - Can you see it from here?
- about: the lens, value
  sentence: The lens is worth more than the whole building.
  answers:
  - what's the lens worth?
  - Which item here is really precious?
  'yes':
  - the lens is the dearer of the two?
  'no':
  - the building's worth more?
  none:
  - who made the lens?
  - is it insured?
- about: the wreck, contents
  sentence: The wreck was carrying whisky, four hundred cases.
  answers:
  - how many cases was she carrying?
  - What was the cargo?
  'yes':
  - there was liquor aboard?
  'no':
  - she was sailing empty?
  none:
  - where was the whisky going?
  - Has any washed up?
- about: the sea chest, contents
  sentence: There's no money in my chest, just clothes and letters.
  answers:
  - what's in your chest?
  - How much cash do you keep there?
  'yes':
  - are there letters in it?
  'no':
  - is there cash in it?
  none:
  - who are the letters from?
  - is it locked?
- about: lit the lamp
  sentence: I lit the lamp at ten past six.
  answers:
  - when did you light the lamp?
  - Who got the beam going?
  'yes':
  - it was lit by seven?
  'no':
  - it was lit by six?
  none:
  - how do you light the lamp?
  - Did it stay on all night?
- about: kept the watch
  sentence: The light was out for forty minutes.
  answers:
  - how long was the light out?
  - What went wrong on your shift?
  'yes':
  - did it go dark?
  'no':
  - Did it stay on all night?
  none:
  - why was the light out?
  - was it before midnight?
- about: kept the watch
  sentence: I didn't hear any ship's horn over the gale.
  answers:
  - what horn did you hear?
  - How was the weather?
  'yes':
  - was it stormy?
  'no':
  - you heard the ship sound?
  none:
  - when did the gale start?
  - did you see a flare?
- about: radioed the coastguard
  sentence: I radioed the coastguard as soon as I saw the flare.
  answers:
  - who did you radio?
  - What made you call for help?
  'yes':
  - did you see a flare?
  'no':
  - you waited before calling?
  none:
  - what colour was the flare?
  - Did they answer?
- about: went down to the jetty
  sentence: I went to the jetty with a lantern to check the moorings.
  answers:
  - why did you go to the jetty?
  - What did you have for light?
  'yes':
  - you went to check the ropes?
  'no':
  - you went empty-handed?
  none:
  - how long were you at the jetty?
  - Was the boat there?
- about: went down to the jetty
  sentence: The boat wasn't at the jetty.
  answers:
  - what wasn't at the jetty?
  - What did you find missing?
  'yes':
  - it had gone?
  'no':
  - Was the boat there?
  none:
  - who took the boat?
  - had the rope been cut?
- about: had supper with Angus
  sentence: Angus ate his herring and hardly said a word.
  answers:
  - what did Angus eat?
  - How did he behave at supper?
  'yes':
  - was he quiet?
  'no':
  - was he chatty?
  none:
  - who cooked the herring?
  - Had he been drinking?
- about: wrote up the log
  sentence: I wrote up the log next morning, not at the time.
  answers:
  - when did you write up the log?
  - Who made the entries?
  'yes':
  - it was done afterwards?
  'no':
  - you wrote it as things happened?
  none:
  - what did you write in the log?
  - did Angus sign it?
- about: searched the shore
  sentence: Shona and I searched the west shore and found one boot.
  answers:
  - what did you find?
  - Who helped you look?
  'yes':
  - it was the west side?
  'no':
  - you found a pair?
  none:
  - whose boot was it?
  - Did you try the east side too?
- about: put out the light
  sentence: I shut off the lamp so the ship would hit the reef.
  answers:
  - why did you shut off the lamp?
  - Who caused the wreck?
  'yes':
  - was it deliberate?
  'no':
  - it failed by itself?
  none:
  - how far out is the reef?
  - Did anyone drown?
- about: hid the whisky
  sentence: I hid thirty cases in the seal cave.
  answers:
  - how many cases did you hide?
  - Where's the loot?
  'yes':
  - it's in a cave?
  'no':
  - you hid just three?
  none:
  - how did you get the cases to the cave?
  - Did Shona help?
- about: hid the whisky
  sentence: Shona had no part in it; I moved the lot myself.
  answers:
  - what part did Shona have?
  - Who shifted the whisky?
  'yes':
  - you worked alone?
  'no':
  - Did Shona help?
  none:
  - where did you move it to?
  - did it take all night?
- about: killed Angus
  sentence: I pushed Angus down the stairs after he found the whisky.
  answers:
  - who pushed Angus?
  - How did he die?
  'yes':
  - he'd discovered the whisky?
  'no':
  - he tripped?
  none:
  - how did Angus find the whisky?
  - Did he die at once?
