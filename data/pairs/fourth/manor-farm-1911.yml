- about: me, position
  sentence: I am head carter at Manor Farm.
  answers:
  - What is your place on the farm?
  none:
  - what are you paid
  - where is your lamp
  - Does a house go with the job?
  - where were you born
  - who minds them while you work
  - where will you go after Michaelmas
- about: me, service
  sentence: I came as a plough boy the year of the old Queen's Jubilee.
  answers:
  - when did you first come here
  none:
  - when did the machine come
  - what day did the beggar call
  - Who was head carter before you?
  - where were you born
  - when were your wages last raised
  - how old is Blossom
  - How long did Ned take to come?
  - did the brigade come from town
  - do your daughters know
  - have you been before the magistrates
- about: me, wages
  sentence: I have fifteen shillings a week and my cottage.
  answers:
  - what are you paid
  - Does a house go with the job?
  none:
  - Has it cost anyone his living?
  - when were your wages last raised
  - what is the bailiff paid
  - where will you go after Michaelmas
  - have you any savings
- about: me, family
  sentence: I buried my wife two winters back, and have three girls living.
  answers:
  - Is your wife living?
  - how many children have you
  - when did your wife die
  none:
  - Who lives beside you?
  - how old are your girls
  - do your daughters know
  - have you any savings
- about: me, schooling
  sentence: I can make my mark but I never learned my letters.
  answers:
  - can you read
  - could you have written a threatening letter
- about: me, religion
  sentence: I am chapel, and have taken the pledge.
  answers:
  - Had you been drinking?
  - church or chapel
  none:
  - Are you a union man?
- about: Squire Harbord, about
  sentence: He owns every acre from the church to the river.
  answers:
  - whose land is this
  none:
  - church or chapel
  - how many acres has the Squire
  - is the Squire a good landlord
  - Where was he bound?
  - did the brigade come from town
  - Did you appeal to the Squire?
  - how deep is the pond
- about: Squire Harbord, whereabouts
  sentence: He has been in London since the Coronation.
  answers:
  - Was the master at home?
  - how long has the Squire been away
  none:
  - where is that fellow now
  - Has he been sent word?
  - Where was he bound?
  - how old is Blossom
- about: Mr Crake, about
  sentence: He is the bailiff, and has the hiring and firing of us.
  answers:
  - who is Crake
  - Who dismisses the men?
  none:
  - What does Tuttle do?
  - Who is the minister?
  - is the Squire a good landlord
  - how long has Crake been bailiff
  - Are you a union man?
- about: Mr Crake, opinion
  sentence: A harder man never drew breath.
  answers:
  - is he a fair man
  none:
  - who heard Crake give you notice
- about: Ned Tuttle, about
  sentence: He is the shepherd and my next-door neighbour.
  answers:
  - Who lives beside you?
  - What does Tuttle do?
  none:
  - who is Crake
  - seen any strangers about
  - Who was head carter before you?
  - Who is the minister?
  - how many sheep has Ned
  - Does Ned suspect you?
  - what is the tramp's name
  - which is your favourite horse
  - who heard Crake give you notice
  - who has the key of the harness room
  - Whose dog is it?
  - how far is your cottage from the yard
- about: the tramp, about
  sentence: A one-armed fellow begged water at the pump on Monday.
  answers:
  - seen any strangers about
  - what did the vagrant look like
  - what day did the beggar call
  none:
  - when did you first come here
  - Was the master at home?
  - Is the tramp guilty?
  - why did you take the pledge
  - what is the bailiff paid
  - what is the tramp's name
  - who arrested the tramp
- about: the horses, about
  sentence: I have eight Suffolks in my care.
  answers:
  - How many beasts do you tend?
  - what breed are they
  none:
  - how many children have you
  - can you read
  - what was in them
  - How many stacks were there?
  - how old are your girls
  - how many acres has the Squire
  - which is your favourite horse
  - who fetched the horses back
  - Have there been other fires in the parish?
- about: the horses, feeding
  sentence: I bait them at four every morning.
  answers:
  - when does your day begin
  none:
  - who fetched the horses back
  - What had you for supper?
- about: the engine, about
  sentence: It is a steam threshing set, bought at Lady Day.
  answers:
  - when did the machine come
  none:
  - who drives it
- about: the engine, effect
  sentence: It has put five men out of work.
  answers:
  - Has it cost anyone his living?
  none:
  - where have the five men gone
  - how many turned out to help
- about: the ricks, about
  sentence: There were six of wheat, standing behind the great barn.
  answers:
  - where did the stacks stand
  - what was in them
  - How many stacks were there?
  none:
  - What is your place on the farm?
  - what did the vagrant look like
  - What was the corn worth?
  - Where did you come by the paraffin?
  - how many sheep has Ned
  - how much corn do they eat
  - where have the five men gone
  - Did anyone look in at the stable?
- about: the ricks, value
  sentence: They would have fetched four hundred pounds.
  answers:
  - What was the corn worth?
  none:
  - how much corn do they eat
  - What did the engine cost?
- about: the weather
  sentence: We have not had a drop of rain in seven weeks.
  answers:
  - has it been a dry summer
- about: what happened
  sentence: I sat up in the stable on Tuesday night.
  answers:
  - where were you on the night
  none:
  - When must you be out of your house?
  - Where was Crake that night?
  - has she had colic before
- about: why I sat up
  sentence: Blossom had the colic.
  answers:
  - Why were you not abed?
  - what ailed the mare
  none:
  - Had you been drinking?
  - has she had colic before
- about: I sat up
  sentence: I walked her about and drenched her with linseed oil.
  answers:
  - how did you physic her
  none:
  - What did your wife die of?
  - How much oil did you take?
- about: what happened
  sentence: I saw the glow a little after the church struck one.
  answers:
  - At what hour did you notice the fire?
  none:
  - how was it lit
  - Did anyone look in at the stable?
  - When was the fire got under?
  - How long did the candle take to burn down?
  - was there a moon
- about: I raised the alarm
  sentence: I rang the yard bell and bawled for Ned.
  answers:
  - how did you rouse the others
  none:
  - Did you do this, Amos?
  - did you not fear for the team
  - why did the dog not bark
  - could you have written a threatening letter
  - why did you take the pledge
  - Has he been sent word?
  - who arrested the tramp
- about: we fought the fire
  sentence: We passed buckets hand to hand from the horse pond.
  answers:
  - where did the water come from
  none:
  - whose land is this
  - Did the barn burn?
  - what was destroyed
  - where did you put the horses
  - which way was the wind
  - was there a moon
  - how deep is the pond
- about: the fire, outcome
  sentence: We saved the barn, but the ricks and the engine were lost.
  answers:
  - Did the barn burn?
  - what was destroyed
  none:
  - did the hay heat by itself or was it set
  - how did he lose his arm
  - were they insured
  - was anybody burnt
  - Have there been other fires in the parish?
- about: my lantern
  sentence: I mislaid it some days before.
  answers:
  - where is your lamp
  none:
  - has it been a dry summer
  - when did you settle on it
  - how long has the Squire been away
  - how long has Crake been bailiff
  - When was the fire got under?
  - where did you buy that lantern
  - How long did the candle take to burn down?
  - who gave you the candle
  - have you been before the magistrates
- about: confession
  sentence: It was I that fired the ricks.
  answers:
  - Did you do this, Amos?
  - Is the tramp guilty?
  - did the hay heat by itself or was it set
  none:
  - were they insured
- about: I fired the ricks
  sentence: I stood a candle end in straw soaked with lamp oil.
  answers:
  - how was it lit
  - did the hay heat by itself or was it set
  none:
  - Who thatched the ricks?
  - was anybody burnt
  - How much oil did you take?
- about: why I fired the ricks
  sentence: Crake gave me notice to quit the cottage at Michaelmas.
  answers:
  - what was your grievance
  - When must you be out of your house?
  none:
  - Why were you not abed?
  - At what hour did you notice the fire?
  - what reason did the bailiff give
  - Who dismisses the men?
  - Where was Crake that night?
  - Who thatched the ricks?
  - How long did Ned take to come?
  - how many turned out to help
  - who gave you the candle
  - Did you appeal to the Squire?
  - how far is your cottage from the yard
- about: why I had notice
  sentence: He said an engine needs no carter.
  answers:
  - what reason did the bailiff give
  none:
  - What did the engine cost?
- about: I resolved on it
  sentence: I made up my mind on Sunday, at my wife's grave.
  answers:
  - when did you settle on it
  none:
  - Is your wife living?
  - when does your day begin
  - where were you on the night
  - how did you physic her
  - what was your grievance
  - does it trouble your conscience
  - when did your wife die
  - who minds them while you work
- about: the oil, origin
  sentence: I drew it from the drum in the harness room.
  answers:
  - Where did you come by the paraffin?
  none:
  - where did the stacks stand
  - where did the water come from
  - who drives it
  - where did you buy that lantern
  - where did you get the rabbit
- about: I moved the horses
  sentence: I turned them into the water meadow first, out of harm's way.
  answers:
  - did you not fear for the team
  - where did you put the horses
  none:
  - what ailed the mare
  - how did you rouse the others
  - which way was the wind
  - who has the key of the harness room
  - where did you get the rabbit
- about: I quieted the dog
  sentence: I gave him a rabbit's head.
  answers:
  - why did the dog not bark
  none:
  - How many beasts do you tend?
  - what breed are they
  - What did your wife die of?
  - how did he lose his arm
  - Whose dog is it?
  - What had you for supper?
- about: the tramp, blame
  sentence: I am ashamed that he lies in the lock-up for my doing.
  answers:
  - Is the tramp guilty?
  - where is that fellow now
  - does it trouble your conscience
  none:
  - is he a fair man
  - Does Ned suspect you?
- about: 'item: The lantern'
  sentence: A stable lantern scratched with Amos's mark lay in the ashes.
  answers:
  - your own lamp was raked out of the cinders
  - we found a light bearing your sign where the stacks stood
  none:
  - boot marks lead from your stable straight to the stacks
  - whoever crossed the yard lacked a heel plate
  - Crake's letter was in pieces in your fireplace
  - the dairymaid saw you strike a light
- about: 'item: The farrier''s word'
  sentence: The farrier found no sign of colic in the mare on Wednesday.
  answers:
  - the horse doctor says nothing ailed her
  - the smith examined Blossom and she was never ill
  none:
  - we found a light bearing your sign where the stacks stood
  - there is a reek of fuel on your frock
  - the milk girl says the team was out an hour before the blaze
  - the farrier heard you curse the Squire
  - there were matches in your smock pocket
  - cart tracks lead from the barn to the high road
  - an unsigned threat was nailed to the bailiff's door
- about: 'item: The smock'
  sentence: Amos's smock smells strongly of paraffin.
  answers:
  - your clothes stink of lamp oil
  - there is a reek of fuel on your frock
  none:
  - your own lamp was raked out of the cinders
  - the horse doctor says nothing ailed her
  - the smith examined Blossom and she was never ill
  - there were matches in your smock pocket
- about: 'item: The dairymaid''s account'
  sentence: The dairymaid saw the horses in the meadow at midnight.
  answers:
  - the milk girl says the team was out an hour before the blaze
  - a servant saw your Suffolks at grass at twelve
  none:
  - you ripped up your eviction paper
- about: 'item: The hobnail tracks'
  sentence: Hobnail tracks with one heel iron missing run from the stable to the rickyard.
  answers:
  - boot marks lead from your stable straight to the stacks
  - whoever crossed the yard lacked a heel plate
  none:
  - the tramp's pipe was found in the ashes
  - cart tracks lead from the barn to the high road
- about: 'item: The notice'
  sentence: The bailiff's notice to quit was found torn in four in Amos's grate.
  answers:
  - you ripped up your eviction paper
  - Crake's letter was in pieces in your fireplace
  none:
  - your clothes stink of lamp oil
  - a servant saw your Suffolks at grass at twelve
  - the tramp's pipe was found in the ashes
  - the farrier heard you curse the Squire
  - the dairymaid saw you strike a light
  - an unsigned threat was nailed to the bailiff's door
