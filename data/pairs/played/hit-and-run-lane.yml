- about: me, children
  sentence: We have one daughter. She is at university in Leeds.
  none:
  - Do you know her?
  - are you even married?
  answers:
  - Do you have any children, Mr Hale?
  - Was your daughter at home on Thursday?
- about: watched the snooker
  sentence: I had my feet up the whole time.
  none:
  - Do you know her?
  - Who won the snooker, as a matter of interest?
  - Where was your Volvo while you were watching television?
  - Does anybody else drive it?
  - where was she that night?
  - Are you protecting somebody?
  - Were you on foot or in the car?
  - how'd you get home, down Quarry Lane presumably?
  - on foot or in the car?
- about: watched the snooker
  sentence: It went to the last frame.
  none:
  - Do you know her?
  - Where was your Volvo while you were watching television?
  - Does anybody else drive it?
  - where was she that night?
  - how'd you get home, down Quarry Lane presumably?
- about: me, media
  sentence: Nothing in particular.
  none:
  - Who won the snooker, as a matter of interest?
- about: me, media
  sentence: I wasn't in the mood for entertainment.
  none:
  - Who won the snooker, as a matter of interest?
- about: me, media
  sentence: My own thoughts were enough.
  none:
  - Who won the snooker, as a matter of interest?
- about: Colin Dunn, relationship
  sentence: He is my business partner. We were at school together.
  none:
  - Surely you and Mr Dunn went out to celebrate?
  - Was Colin Dunn drinking with you?
- about: Colin Dunn, job
  sentence: He does the lettings and I do the sales.
  none:
  - Surely you and Mr Dunn went out to celebrate?
  - Was Colin Dunn drinking with you?
- about: worked on the Manor Farm contract and Colin Dunn
  sentence: The buyers signed at five, after months of dithering.
  none:
  - Surely you and Mr Dunn went out to celebrate?
  - 'So you drank five doubles, '
  - Was Colin Dunn drinking with you?
  - how much did you have to drink?
  - when did you leave there?
  - 'so five doubles, you drive home, '
  - who's the landlord at the Fox?
- about: me, job
  sentence: I am a partner at Hale and Dunn, the estate agents.
  none:
  - Surely you and Mr Dunn went out to celebrate?
  - Was Colin Dunn drinking with you?
  - have you told anyone, your wife maybe?
  - you need your licence for the job, don't you
  - who's the landlord at the Fox?
  - what did you wash it with?
- about: my Volvo, value
  sentence: I paid thirty thousand for it.
  none:
  - Where was your Volvo while you were watching television?
  - Does anybody else drive it?
  - Is there any damage to your car?
  - Did you take the Volvo to a garage on Friday morning?
  - Did you lend your car to anyone on Thursday?
  - Who was driving the Volvo on Thursday night?
  - Were you on foot or in the car?
  - Why did you wash the car at half past ten at night?
  - still driving the silver Volvo?
  - any dents on the Volvo I should know about?
  - on foot or in the car?
  - does anyone else drive your car?
  - what did you do about the damage to the car?
  - washing the car at that hour, getting rid of the evidence were we?
- about: my Volvo, age
  sentence: It is three years old.
  none:
  - Where was your Volvo while you were watching television?
  - Does anybody else drive it?
  - Is there any damage to your car?
  - Did you take the Volvo to a garage on Friday morning?
  - Did you lend your car to anyone on Thursday?
  - Were you on foot or in the car?
  - Why did you wash the car at half past ten at night?
  - still driving the silver Volvo?
  - any dents on the Volvo I should know about?
  - on foot or in the car?
  - does anyone else drive your car?
  - washing the car at that hour, getting rid of the evidence were we?
- about: my Volvo, keys
  sentence: I have one key, and the spare is in the kitchen drawer.
  none:
  - Where was your Volvo while you were watching television?
  - Does anybody else drive it?
  - Is there any damage to your car?
  - Did you take the Volvo to a garage on Friday morning?
  - Did you lend your car to anyone on Thursday?
  - Who was driving the Volvo on Thursday night?
  - Were you on foot or in the car?
  - Why did you wash the car at half past ten at night?
  - still driving the silver Volvo?
  - any dents on the Volvo I should know about?
  - on foot or in the car?
  - does anyone else drive your car?
  - washing the car at that hour, getting rid of the evidence were we?
- about: Quarry Lane, details
  sentence: It is narrow and there are no street lamps.
  none:
  - Did you drive along Quarry Lane at any time on Thursday night?
  - was there anybody else on the lane?
- about: me, residence
  sentence: I live in the last house before the quarry.
  none:
  - Did you drive along Quarry Lane at any time on Thursday night?
  - Which public house served you the whisky?
  - how'd you get home, down Quarry Lane presumably?
  - when did you leave there?
  - 'so five doubles, you drive home, '
  - who's the landlord at the Fox?
- about: the Fox and Hounds, distance
  sentence: It is about ten minutes from my house by car.
  none:
  - Is there any damage to your car?
  - Did you lend your car to anyone on Thursday?
  - Were you on foot or in the car?
  - Where had you been driving from?
  - How fast were you going?
  - Why did you wash the car at half past ten at night?
  - how'd you get home, down Quarry Lane presumably?
  - were you in the pub?
  - when did you leave there?
  - on foot or in the car?
  - does anyone else drive your car?
  - how fast were you going?
  - 'so five doubles, you drive home, '
  - who's the landlord at the Fox?
- about: walked the dog
  sentence: We went twice round the pond and met nobody.
  none:
  - Why did you walk the dog so late,
- about: the dog, details
  sentence: Biscuit is a spaniel. He is eleven and quite deaf.
  none:
  - Why did you walk the dog so late,
  - Was the dog ever really lost?
  - was the dog ever actually missing?
- about: me
  sentence: I walked the dog on the common.
  none:
  - Why did you walk the dog so late,
- about: ate a fish pie
  sentence: Helen had left it in the freezer.
  none:
  - Who is Helen, and
  - Was your daughter at home on Thursday?
- about: slept
  sentence: Some nights it's slower to come than others.
  none:
  - where was she that night?
  - Are you protecting somebody?
  - Was your daughter at home on Thursday?
- about: slept
  sentence: There was nothing on my mind.
  none:
  - where was she that night?
  - Are you protecting somebody?
  - Was your daughter at home on Thursday?
- about: slept
  sentence: Just ordinary sleep, when it comes.
  none:
  - where was she that night?
- about: 'item: the job book'
  sentence: Kev Bristow's job book says that he and Martin replaced a headlight at the garage at 8 am on Friday.
  answers:
  - Kev Bristow's job book has you at his garage at eight on Friday, replacing a headlight.
  none:
  - A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.
  - The paint and glass on Miss Nair's bicycle came from your silver Volvo.
  - The barmaid offered you a taxi.
  - The farm camera, the paint report and your own confession prove it.
- about: replaced the headlight and Kev Bristow
  sentence: I paid Kev to change the headlight and forget about it.
  none:
  - How did the headlight come to be broken?
  - What did you hit?
  - Did Kev know how the headlight had been broken?
  - Which public house served you the whisky?
  - have you told anyone, your wife maybe?
  answers:
  - What happened to the broken headlight?
  - bribed Kev in the morning.
  - did you take it to a garage on friday?
- about: replaced the headlight and Kev Bristow
  sentence: It cost four hundred in cash.
  none:
  - How did the headlight come to be broken?
  - What did you hit?
  - Did Kev know how the headlight had been broken?
  - Which public house served you the whisky?
  - What happened to the broken headlight?
  - bribed Kev in the morning.
  - did you take it to a garage on friday?
  - have you told anyone, your wife maybe?
  answers:
  - How much did you pay Kev Bristow?
- about: slept
  sentence: I don't take anything for it.
  none:
  - Are you protecting somebody?
  - Was your daughter at home on Thursday?
- about: to hide the damage
  sentence: I would have lost my licence.
  none:
  - Are you protecting somebody?
  - Where had you been driving from?
  - Was the dog ever really lost?
  - Why on earth did you refuse it?
  - Have you ever been in trouble for drinking and driving before?
  - didn't occur to you to call an ambulance?
  - what did you do about the damage to the car?
- about: 'item: the farm camera'
  sentence: A camera on a farm gate caught Martin's face on Quarry Lane at 10:19 pm on Thursday.
  answers:
  - A camera on a farm gate caught your face on Quarry Lane at 10:19 pm.
  - The farm camera, the paint report and your own confession prove it.
  - so how's a farm camera got your face on Quarry Lane at 10:19 if you're on the sofa?
  - The paint report and the farm camera prove it.
  none:
  - The paint and glass on Miss Nair's bicycle came from your silver Volvo.
  - The barmaid offered you a taxi.
  - paint and glass from your Volvo are all over her bike, Martin.
  - how did you explain the smashed headlight at work?
- about: Priya Nair, relationship
  sentence: I showed her round a flat once, years ago.
  none:
  - Did you see a cyclist?
  - Did she have lights on her bicycle?
  - When did you learn that she had survived?
  - how'd you get home, down Quarry Lane presumably?
  - did you know it was Priya when you hit her?
- about: Priya Nair, details
  sentence: She is a nurse at the cottage hospital. I only know what the paper said.
  none:
  - Did you see a cyclist?
  - Did she have lights on her bicycle?
- about: 'item: the paint report'
  sentence: Paint and glass on the bicycle show that Priya was knocked down by the silver Volvo.
  answers:
  - The paint and glass on Miss Nair's bicycle came from your silver Volvo.
  - The farm camera, the paint report and your own confession prove it.
  - paint and glass from your Volvo are all over her bike, Martin.
  - The paint report and the farm camera prove it.
  none:
  - The barmaid offered you a taxi.
  - how did you explain the smashed headlight at work?
- about: knocked down Priya Nair
  sentence: I saw the wheel spinning in my mirror, and I drove on.
  none:
  - Why didn't you stop?
  - Where had you been driving from?
  - Why on earth did you refuse it?
  - Did she have lights on her bicycle?
  - Have you ever been in trouble for drinking and driving before?
  - what did you do about the damage to the car?
  - are you even married?
  - who served you?
  - did you know it was Priya when you hit her?
  - 'so five doubles, you drive home, '
  - sleep well, did you?
  - she's got a broken hip by the way, since you haven't asked
  - were you on your phone as well?
  - what was the weather like, going to tell me it was foggy?
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: I took the bend too wide.
  none:
  - Why didn't you stop?
  - are you even married?
  - did you know it was Priya when you hit her?
  - sleep well, did you?
  - she's got a broken hip by the way, since you haven't asked
  - were you on your phone as well?
  - what was the weather like, going to tell me it was foggy?
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: I hit her.
  none:
  - Why didn't you stop?
  - Where had you been driving from?
  - Did she have lights on her bicycle?
  - are you even married?
  - who served you?
  - did you know it was Priya when you hit her?
  - sleep well, did you?
  - she's got a broken hip by the way, since you haven't asked
  - were you on your phone as well?
  - what was the weather like, going to tell me it was foggy?
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: I have told nobody.
  none:
  - Why didn't you stop?
  - Where had you been driving from?
  - Why on earth did you refuse it?
  - Did she have lights on her bicycle?
  - are you even married?
  - who served you?
  - did you know it was Priya when you hit her?
  - sleep well, did you?
  - she's got a broken hip by the way, since you haven't asked
  - were you on your phone as well?
  - what was the weather like, going to tell me it was foggy?
  - was there anybody else on the lane?
  answers:
  - have you told anyone, your wife maybe?
- about: drank whisky
  sentence: I had five doubles.
  answers:
  - How much had you drunk?
  - 'So you drank five doubles, '
  - how many whiskies?
  - 'so five doubles, you drive home, '
  none:
  - How fast were you going?
  - Did it not occur to you to ring for an ambulance?
  - Which public house served you the whisky?
  - Was the dog ever really lost?
  - Why on earth did you refuse it?
  - Have you ever been in trouble for drinking and driving before?
  - When did you learn that she had survived?
  - how fast were you going?
  - didn't occur to you to call an ambulance?
  - what did you do about the damage to the car?
  - washing the car at that hour, getting rid of the evidence were we?
  - who served you?
  - why not get a taxi like everyone else?
  - got any previous for drink driving?
  - sleep well, did you?
  - were you ever going to come forward?
- about: drank whisky
  sentence: The barmaid offered to ring for a taxi.
  none:
  - How fast were you going?
  - Did it not occur to you to ring for an ambulance?
  - Which public house served you the whisky?
  - Was the dog ever really lost?
  - Why on earth did you refuse it?
  - Have you ever been in trouble for drinking and driving before?
  - 'So you drank five doubles, '
  - how fast were you going?
  - didn't occur to you to call an ambulance?
  - what did you do about the damage to the car?
  - washing the car at that hour, getting rid of the evidence were we?
  - why not get a taxi like everyone else?
  - got any previous for drink driving?
  - who's the landlord at the Fox?
  answers:
  - who served you?
- about: I was drunk
  sentence: I had been celebrating the sale.
  none:
  - How fast were you going?
  - Have you ever been in trouble for drinking and driving before?
  - 'So you drank five doubles, '
  - how fast were you going?
  - got any previous for drink driving?
- about: my wife, relationship
  sentence: We have been married for twenty-four years.
  none:
  - Does your wife know what you did?
  - why not get a taxi like everyone else?
  - where was your wife while all this was going on?
  answers:
  - are you even married?
- about: my wife, job
  sentence: She teaches piano.
  none:
  - Does your wife know what you did?
  - where was your wife while all this was going on?
- about: my wife, whereabouts
  sentence: She has been at her sister's in Bath since Wednesday.
  none:
  - Does your wife know what you did?
  - When did you learn that she had survived?
  - was the dog ever actually missing?
  answers:
  - where was your wife while all this was going on?
- about: Kev Bristow, job
  sentence: He does bodywork under the railway arches.
  none:
  - Did Kev know how the headlight had been broken?
  - bribed Kev in the morning.
- about: me
  sentence: I replaced the headlight with Kev Bristow at Bristow's garage to hide the damage.
  answers:
  - What happened to the broken headlight?
- about: me
  sentence: I knocked down Priya Nair with my Volvo on Quarry Lane because I was drunk.
  none:
  - When did you learn that she had survived?
- about: me, drink
  sentence: Just some water.
  answers:
  - how much did you have to drink?
- about: me, drink
  sentence: I only had a little.
  answers:
  - how much did you have to drink?
- about: me, drink
  sentence: I didn't fancy anything hot.
  none:
  - how much did you have to drink?
- about: me, drink
  sentence: I was sober, of course.
  answers:
  - how much did you have to drink?
- about: me
  sentence: he had slipped out of the garden
  none:
  - does anyone else drive your car?
- about: me, sleep
  sentence: I slept well enough, once I dropped off.
  answers:
  - sleep well, did you?
- about: me, sleep
  sentence: I don't remember waking in the night.
  answers:
  - sleep well, did you?
- about: me, sleep
  sentence: I never remember my dreams.
  none:
  - sleep well, did you?
- about: me, sleep
  sentence: I went to bed at the usual time.
  none:
  - sleep well, did you?
- about: me, sleep
  sentence: I don't take anything to help me sleep.
  none:
  - sleep well, did you?
- about: me
  sentence: I slept well enough, once I dropped off.
  none:
  - she's got a broken hip by the way, since you haven't asked
- about: me, phone
  sentence: I had my phone on me.
  none:
  - were you on your phone as well?
- about: me, phone
  sentence: It was in my pocket, on silent.
  answers:
  - were you on your phone as well?
- about: me, phone
  sentence: There was nothing on it worth mentioning.
  none:
  - were you on your phone as well?
- about: me, phone
  sentence: It's an ordinary black one, a few years old.
  none:
  - were you on your phone as well?
- about: me, weather
  sentence: Still and dry.
  answers:
  - what was the weather like, going to tell me it was foggy?
- about: me, weather
  sentence: I didn't notice any rain.
  answers:
  - what was the weather like, going to tell me it was foggy?
- about: me, weather
  sentence: It was cool, but not unpleasant.
  answers:
  - what was the weather like, going to tell me it was foggy?
- about: me, weather
  sentence: There was no wind to speak of.
  none:
  - what was the weather like, going to tell me it was foggy?
- about: knocked down Priya Nair
  sentence: It was on the quiet side.
  answers:
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: The odd person went past.
  answers:
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: None of them was familiar.
  none:
  - was there anybody else on the lane?
- about: knocked down Priya Nair
  sentence: I didn't look enough to describe them.
  none:
  - was there anybody else on the lane?
- about: me
  sentence: The odd person went past.
  none:
  - were you ever going to come forward?
- about: me
  sentence: It was on the quiet side.
  none:
  - were you ever going to come forward?
- about: me
  sentence: None of them was familiar.
  none:
  - were you ever going to come forward?
- about: me
  sentence: I didn't look enough to describe them.
  none:
  - were you ever going to come forward?
- about: me
  sentence: I drank whisky at the Fox and Hounds to celebrate the sale.
  none:
  - what did you wash it with?
