- about: me, occupation
  sentence: I'm a retired headmistress.
  answers:
  - What did you use to do?
  - are you still working
  none:
  - what was your job on the day
  - Are you a gardener?
- about: me, home
  sentence: I live at Pear Tree Cottage, opposite the church.
  answers:
  - where's your house
  none:
  - Did anyone see you at the pond?
- about: me, village
  sentence: I moved to Little Orton when my husband died.
  answers:
  - What brought you to the village?
  - is your husband alive
  none:
  - where's your house
  - when did you get there
  - what breed was your dog
  - when did you get back to the cottage
  - when did you retire
  - how long have you lived at the cottage
  - how old is Lady Cynthia
  - who's your bridge partner
  - Who was there when you arrived?
  - what was your spaniel's name
  - What's the garage man called?
  - Do you have children?
- about: me, role
  sentence: I was in charge of the tea tent.
  answers:
  - what was your job on the day
  none:
  - What did you use to do?
  - Which school were you head of?
  - how long have you lived at the cottage
  - who asked you to do the teas
- about: me, garden
  sentence: I grow dahlias and a few medicinal herbs.
  answers:
  - Are you a gardener?
- about: Lady Cynthia, about
  sentence: She lends her lawn for the party every July.
  answers:
  - who was the hostess
  - how often is it held
  none:
  - Are you and Cynthia close?
  - Which day do you play cards?
  - how old is Poppy
- about: Lady Cynthia, relationship
  sentence: We play bridge on Wednesdays, but I wouldn't call her a friend.
  answers:
  - Are you and Cynthia close?
  - Which day do you play cards?
  none:
  - who was the hostess
  - whose daughter is she
  - who's your bridge partner
- about: Major Pell, about
  sentence: He chairs the parish council and judges the flower show.
  answers:
  - who is the Major
  - Who judges the show?
  none:
  - Will he live?
  - whose urn is it
  - how old is Lady Cynthia
  - is the Major married
  - who else disliked him
- about: Major Pell, habits
  sentence: He takes his tea black with three sugars.
  answers:
  - does he take milk
  none:
  - how could you tell which drink was his
  - has he a weak heart
  - what cake did he have
  - wouldn't he taste it
- about: Major Pell, condition
  sentence: He's sitting up and will be home by the weekend.
  answers:
  - Will he live?
  - when will he be discharged
  none:
  - are you still working
  - is your husband alive
  - has he a weak heart
  - do you have another dog now
- about: Poppy, about
  sentence: She's the vicar's girl, and she carried the trays.
  answers:
  - who was waitressing
  - whose daughter is she
  none:
  - how old is Poppy
  - did she notice anything odd
  - what were they playing at the Proms
  - what was your spaniel's name
  - have you told the vicar
- about: Dr Amin, about
  sentence: He's our GP, and luckily he was running the tombola.
  answers:
  - Was there a medic present?
  - what stall did the doctor have
  none:
  - who is the Major
  - what had he ever done to you
  - how do you know he was the driver
  - when will he be discharged
  - Which regiment?
  - who else disliked him
  - Have you been to see him?
  - What did the doctor say?
  - What's the garage man called?
- about: the party, purpose
  sentence: It raises money for the church roof.
  answers:
  - what's it all in aid of
  none:
  - did people pay to get in
  - What's wrong with the roof?
- about: the party, tickets
  sentence: It was five pounds at the gate.
  answers:
  - did people pay to get in
  none:
  - did you drive
  - how much did you put in
  - how many cups did you serve
  - how much was raised
  - how many guests came
  - what were they playing at the Proms
  - How fast was he driving?
- about: the tea tent, location
  sentence: It was pitched between the cedar and the ha-ha.
  answers:
  - Where were the teas served?
  none:
  - who put the tent up
  - who minded the tent while you were away
  - where's the jam jar
  - Did anyone see you at the pond?
  - Was there a band?
- about: the urn, about
  sentence: We borrow it from the Scouts.
  answers:
  - whose urn is it
  none:
  - who fetched help
  - Which regiment?
  - what was first prize in the tombola
  - Who filled the urn?
- about: the Major's cup
  sentence: He insists on his own regimental mug.
  answers:
  - how could you tell which drink was his
  none:
  - does he take milk
  - who won the cup
- about: the cakes
  sentence: The Women's Institute baked them all.
  answers:
  - Who made the food?
  none:
  - Which school were you head of?
  - what cake did he have
- about: what happened
  sentence: I arrived at the Hall on Saturday at noon.
  answers:
  - when did you get there
  none:
  - were you at your post all afternoon
  - how long were you gone
  - When did you find out about the dog?
  - when did you retire
  - Did your dahlias win?
  - When did the ambulance come?
  - When did you decide to do it?
  - when was the dog killed
- about: I arrived
  sentence: I came on foot with a basket of tea towels.
  answers:
  - did you drive
  - What did you bring with you?
  none:
  - What brought you to the village?
  - how did you spend the evening
  - Who was there when you arrived?
  - where did you get more milk
  - who helped you dry up
  - what were you wearing on your head
- about: what happened
  sentence: I left the tent at three for ten minutes.
  answers:
  - were you at your post all afternoon
  - how long were you gone
  none:
  - What time did it rain?
  - how long did it soak
  - How long did the rain last?
- about: why I left the tent
  sentence: We'd run out of milk.
  answers:
  - What did you go off for?
  none:
  - why was the tent so full
  - What's wrong with the roof?
  - who put the tent up
  - who minded the tent while you were away
- about: the shower
  sentence: It poured at half past three and everyone crowded in.
  answers:
  - did the weather hold
  - why was the tent so full
  - What time did it rain?
  none:
  - how often is it held
  - how many guests came
  - Who filled the urn?
  - How long did the rain last?
- about: the collapse
  sentence: He keeled over halfway through giving the prizes.
  answers:
  - What was he doing when he fell?
  none:
  - did the weather hold
  - Who judges the show?
  - who won the cup
  - did he say anything as he fell
- about: the collapse
  sentence: I loosened his collar and sent Poppy for the doctor.
  answers:
  - how did you react
  - who fetched help
  none:
  - What did you give him?
  - who actually passed him the mug
  - Where was she when he collapsed?
  - what were you wearing on your head
- about: I washed up
  sentence: I can't abide dirty crockery standing about.
  answers:
  - Why were you so quick to rinse the cups?
- about: what happened
  sentence: I was home by six, listening to the Proms.
  answers:
  - how did you spend the evening
  - when did you get back to the cottage
  none:
  - What did you go off for?
  - did she notice anything odd
  - Was there a band?
- about: confession
  sentence: I put foxglove in the Major's tea.
  answers:
  - did you poison him
  - What did you give him?
  - was it in the cake or the tea
  none:
  - what's it all in aid of
  - any regrets
  - who taught you about herbs
  - is the Major married
  - where is the mug now
  - have you told the vicar
- about: I prepared it
  sentence: I steeped the leaves overnight in a jam jar.
  answers:
  - how did you make the stuff
  - how long did it soak
  none:
  - Who made the food?
  - How did you bring it in unnoticed?
  - What became of the container?
  - When did you decide to do it?
  - Who gave you the scent bottle?
  - how did you work out the dose
  - did you test it first
- about: I carried it
  sentence: I had it in a scent bottle up my sleeve.
  answers:
  - How did you bring it in unnoticed?
  none:
  - What did you bring with you?
  - did you test it first
- about: why I did it
  sentence: He ran over my spaniel and never even stopped.
  answers:
  - what had he ever done to you
  - what breed was your dog
  none:
  - What was he doing when he fell?
  - how did you react
  - What did your husband die of?
  - Did your dahlias win?
  - did he say anything as he fell
  - How fast was he driving?
  - did you report him
  - did he ever apologise
  - did you get on with him before all this
- about: I learned who killed my dog
  sentence: The man at the garage let it slip in May.
  answers:
  - how do you know he was the driver
  - When did you find out about the dog?
  none:
  - What did your husband die of?
  - When did the ambulance come?
  - when was the dog killed
  - do you have another dog now
  - would you have confessed if he'd died
- about: what I intended
  sentence: I wanted him sick in front of everybody, not dead.
  answers:
  - was it meant to be fatal
  none:
  - Was there a medic present?
  - did you poison him
  - Have you been to see him?
  - did you report him
  - did he ever apologise
  - did you get on with him before all this
  - would you have confessed if he'd died
- about: the dose
  sentence: It was no more than a teaspoonful.
  answers:
  - how much did you put in
  none:
  - was it meant to be fatal
  - how many cups did you serve
  - What did the doctor say?
  - how much was raised
- about: the bottle, afterwards
  sentence: I sank it in the lily pond.
  answers:
  - What became of the container?
  none:
  - who was waitressing
  - Where were the teas served?
  - Why were you so quick to rinse the cups?
  - was it in the cake or the tea
  - how did you make the stuff
  - what stall did the doctor have
  - who asked you to do the teas
  - who taught you about herbs
  - Where was she when he collapsed?
  - what was first prize in the tombola
  - where is the mug now
  - where did you get more milk
  - who helped you dry up
  - where's the jam jar
  - Who gave you the scent bottle?
  - how did you work out the dose
- about: remorse
  sentence: I'm sorry only that I let the child hand it to him.
  answers:
  - any regrets
  - who actually passed him the mug
  none:
  - wouldn't he taste it
  - Do you have children?
- about: 'item: The blood test'
  sentence: The Major's blood contained digitalis.
  answers:
  - the hospital found heart poison in his system
  - toxicology came back positive for foxglove
  none:
  - something leaked up your sleeve
  - the urn tested positive for weedkiller
- about: 'item: The stripped plants'
  sentence: The foxgloves in Edith's border have been stripped of leaves.
  answers:
  - someone's picked your flower bed bare
  - the foliage is missing from those plants at your cottage
  none:
  - toxicology came back positive for foxglove
  - you were snapped hovering over his drink
  - you've been reading up on toxic flowers
  - there's a plant mark on your woolly
  - the urn tested positive for weedkiller
  - we've dredged the bottle out of the pond
  - Poppy saw you pour something from a bottle
- about: 'item: The snapshot'
  sentence: A guest's photograph shows Edith bending over the Major's mug at 3:50 pm.
  answers:
  - you were snapped hovering over his drink
  - there's a picture of you at his cup just before four
  none:
  - a photo shows you going into the Hall kitchen
- about: 'item: The library book'
  sentence: Edith borrowed a book on poisonous plants in June.
  answers:
  - you've been reading up on toxic flowers
  - the library says you took out a guide to poisons
  none:
  - we've dredged the bottle out of the pond
  - there were leaves in your basket
- about: 'item: The cardigan'
  sentence: Edith's cardigan has a green stain inside the left cuff.
  answers:
  - something leaked up your sleeve
  - there's a plant mark on your woolly
  none:
  - the hospital found heart poison in his system
  - someone's picked your flower bed bare
  - the foliage is missing from those plants at your cottage
  - there's a picture of you at his cup just before four
  - the library says you took out a guide to poisons
  - the girl says you were very particular who got that cup
  - the vicar's daughter was ordered to give it only to him
  - your diary says you wished him dead
  - there were leaves in your basket
- about: 'item: Poppy''s statement'
  sentence: Poppy says Edith told her that mug was for the Major and nobody else.
  answers:
  - the girl says you were very particular who got that cup
  - the vicar's daughter was ordered to give it only to him
  none:
  - a photo shows you going into the Hall kitchen
  - your diary says you wished him dead
  - Poppy saw you pour something from a bottle
