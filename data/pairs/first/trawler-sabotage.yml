- about: me, job
  sentence: I was engineer on the Marigold until they laid me off in March.
  answers:
  - What was your job aboard?
  - when did you stop working on her
  'yes':
  - Were you let go?
  'no':
  - are you still on the crew?
  none:
  - why were you laid off?
  - Who's the engineer now?
- about: me, health
  sentence: I can't swim a stroke.
  answers:
  - How good are you in the water?
  'no':
  - Could you have swum out to her?
  'yes':
  - you're a non-swimmer?
  none:
  - have you ever had a stroke?
  - Can the skipper swim?
- about: me, drink
  sentence: I've been off the drink for three years.
  answers:
  - How much do you drink?
  - how long have you been dry
  'yes':
  - Are you sober these days?
  'no':
  - had a few that night, had you?
  none:
  - why did you give up?
  - Does Magnus drink?
- about: me, boat
  sentence: I keep a twelve-foot dinghy on the slip below my house.
  answers:
  - What craft do you own?
  - where's it kept
  'yes':
  - Have you a boat of your own?
  'no':
  - So you've no way of getting on the water.
  none:
  - did you take it out on Sunday?
  - Does it have an outboard?
- about: Magnus Isbister, relationship
  sentence: He's my wife's brother, and we've never got on.
  answers:
  - How are you related to the skipper?
  - what terms are you on with him
  'yes':
  - He's your brother-in-law?
  'no':
  - Are you pals?
  none:
  - how does your wife get on with him?
  - Is he married?
- about: Magnus Isbister, money
  sentence: He owes me four months' share of the catch.
  answers:
  - What does he owe you?
  'yes':
  - is there money outstanding between you?
  'no':
  - Has he settled up?
  none:
  - what does he owe the bank?
  - How big was the last catch?
- about: Piotr Sawa, job
  sentence: He's the deckhand, and he sleeps aboard when she's in port.
  answers:
  - Who's Piotr?
  - who stays on the boat overnight
  'yes':
  - Does he bunk on the trawler?
  'no':
  - He's the skipper?
  none:
  - was he awake on Sunday night?
  - Where's he from?
- about: Elspeth Rae, habits
  sentence: She walks the quay with her dog every night at ten.
  answers:
  - Who's about the harbour after dark?
  - when does she do her walk
  'yes':
  - Has she a dog?
  'no':
  - she stays indoors of an evening?
  none:
  - what did she see?
  - Where were you at ten?
- about: the Marigold, condition
  sentence: She's forty years old and hasn't been surveyed in five.
  answers:
  - How old is the vessel?
  - what shape was she in
  'yes':
  - Is she overdue an inspection?
  'no':
  - a new boat, is she?
  none:
  - who built her?
  - What's she insured for?
- about: the seacock, details
  sentence: It's under the engine-room plates, where no stranger would find it.
  answers:
  - Where is the valve?
  'yes':
  - Would you need to know the boat to find it?
  'no':
  - is it in plain view?
  none:
  - how long does it take to open?
  - Did you see any strangers?
- about: the harbour gate, details
  sentence: It's never locked, day or night.
  answers:
  - When is the gate secured?
  'no':
  - Do you need a key to get on the quay?
  'yes':
  - anyone could walk in?
  none:
  - was the wheelhouse locked?
  - Is there a camera on it?
- about: mended creels in my shed
  sentence: I was at it from teatime until nearly midnight, with the radio on.
  answers:
  - How long were you in the shed?
  - when did you pack in
  'yes':
  - Were you still working at eleven?
  'no':
  - you were in bed by nine?
  none:
  - what was on the radio?
  - How many did you mend?
- about: talked to Magnus Isbister at the fish market
  sentence: I asked for my wages, and he laughed in my face.
  answers:
  - What did you want from him?
  - how did he respond
  'yes':
  - Did you bring up your pay?
  'no':
  - He took you seriously?
  none:
  - who was standing by?
  - What was fish fetching that day?
- about: saw a light on the trawler
  sentence: It was a torch, moving about low down near the stern.
  answers:
  - What kind of light?
  - whereabouts on the boat was it
  'yes':
  - Was it moving?
  'no':
  - up at the bow, was it?
  none:
  - who was holding it?
  - Do you own a torch?
- about: heard an outboard
  sentence: It was heading north, away from the harbour mouth.
  answers:
  - Which way was it going?
  'yes':
  - was it leaving?
  'no':
  - It was coming in to the quay?
  none:
  - whose boat was it?
  - What time did you hear it?
- about: went aboard on Saturday
  sentence: I went to fetch my own spanners and touched nothing else.
  answers:
  - What were you doing on the boat?
  - reason for the saturday visit?
  'yes':
  - You were collecting your tools?
  'no':
  - Did you handle the pump?
  none:
  - who let you on?
  - Where are the spanners now?
- about: helped with the rescue
  sentence: I threw Piotr a line and hauled him up the ladder.
  answers:
  - How did the lad get out?
  - what was your part in the rescue
  'yes':
  - Did you pull him out?
  'no':
  - you just stood and watched
  none:
  - Who called the coastguard?
  - what did he say to you?
- about: washed my oilskins
  sentence: They stank of bait, and my wife wouldn't have them in the house.
  answers:
  - Why wash your gear?
  'yes':
  - Did they smell?
  'no':
  - Your wife didn't mind them?
  none:
  - when did you wash them?
  - What bait do you use?
- about: met Alec Dunn at the chandlery
  sentence: He offered me a berth on his boat, but I didn't take it.
  answers:
  - What did Dunn propose?
  'yes':
  - were you offered work?
  'no':
  - Did you accept?
  none:
  - why turn it down?
  - What did you buy at the chandlery?
- about: me, motive
  sentence: That boat was my father's, and Magnus cheated me out of her.
  answers:
  - Why such bitterness over a boat?
  - whose was she originally
  'yes':
  - Did she belong to your family?
  'no':
  - He came by her fairly, in your view?
  none:
  - how did your father die?
  - What did Magnus pay?
- about: sank the trawler
  sentence: I cut the cooling hose with a hacksaw and left the seacock open.
  answers:
  - How did you sink her?
  - what tool did you use
  'yes':
  - Was the hose cut on purpose?
  'no':
  - You drilled the hull?
  none:
  - how long did she take to go down?
  - Where's the saw?
- about: disabled the bilge alarm
  sentence: I pulled the fuse and put it in my pocket.
  answers:
  - How did you silence the alarm?
  - where did the fuse go
  'yes':
  - you took the fuse out?
  'no':
  - Did you snip the wires?
  none:
  - Who fitted the alarm?
  - what else was in your pocket?
- about: sank the trawler
  sentence: I thought Piotr was ashore at his girlfriend's, or I'd never have done it.
  answers:
  - Where did you think the deckhand was?
  'no':
  - Did you want him drowned?
  'yes':
  - you believed he was off the boat?
  none:
  - who's his girlfriend?
  - Where did you think Magnus was?
- about: rowed out to the mooring
  sentence: I set off at one and wrapped the oars in rags to keep them quiet.
  answers:
  - When did you go out?
  - how come nobody heard you
  'yes':
  - Did you muffle the oars?
  'no':
  - you used the motor?
  none:
  - when did you get back?
  - How far is the mooring?
- about: me, family
  sentence: My wife Ina and I have two grown daughters.
  answers:
  - Tell me about your family.
  - what's your wife called
  'yes':
  - are you married?
  'no':
  - Any little ones still at school age?
  none:
  - Where do the girls live?
  - was Ina awake?
- about: the weather, details
  sentence: It was flat calm that night, with no moon.
  answers:
  - What were conditions like?
  'no':
  - Could a storm have sunk her?
  - bright moonlight, was it
  'yes':
  - was the sea still?
  none:
  - what was the tide doing?
  - What's the forecast for tomorrow?
- about: 'item: the cut hose'
  sentence: Divers recovered the cooling hose, sawn cleanly through.
  answers:
  - The divers brought up a severed pipe.
  - this hose didn't burst, it was cut
  - Look at the saw marks on this.
  - show him the hose
  none:
  - Divers found your knife in the bilge.
  - the hull had a hole in it
  - We have your hacksaw.
- about: 'item: the hacksaw'
  sentence: A hacksaw from Col's shed has black hose rubber in its teeth.
  answers:
  - There's rubber on your saw blade.
  - we took this from your shed, look at the teeth
  - Explain the hacksaw.
  - Your saw has bits of the hose stuck in it.
  none:
  - You bought a new blade on Friday.
  - there's diesel on your boots
  - We found wet rags in your shed.
- about: 'item: the fuse'
  sentence: The bilge alarm's fuse was found in Col's oilskin pocket.
  answers:
  - What was this doing in your oilskins?
  - you had the alarm fuse on you
  - The missing part from the bilge alarm turned up in your coat.
  - present the fuse
  none:
  - Your prints are on the fuse box.
  - we found the wheelhouse key in your pocket
  - The alarm maker says it was in working order.
- about: 'item: Elspeth''s statement'
  sentence: Elspeth Rae saw Col's dinghy missing from the slip at half past one.
  answers:
  - Your dinghy was gone in the night, a witness says.
  - Elspeth noticed the slip was empty
  - Mrs Rae looked out at 1.30 and your boat wasn't there.
  - read Elspeth's statement
  none:
  - The harbour radar tracked your dinghy.
  - Piotr saw your face
  - Your dinghy has the Marigold's paint on it.
- about: 'item: the voicemail'
  sentence: 'On Saturday Col left Magnus a message: "I''ll see her on the bottom first."'
  answers:
  - You said you'd see her on the bottom.
  - play the recording
  - We've heard the threat you left on his phone.
  - that message for Magnus on Saturday, remember it?
  none:
  - You wrote him a threatening letter.
  - the whole pub heard you curse him
  - Magnus left you a message too.
- about: 'item: the ice plant camera'
  sentence: The ice plant's camera shows a man rowing towards the Marigold at 1:10 am.
  answers:
  - We've video of someone rowing out.
  - who's this in the boat at ten past one?
  - The ice plant has CCTV, you know.
  - show the harbour footage of the rower
  none:
  - The ice plant's watchman recognised you.
  - a camera caught your van on the pier
  - Your phone was out on the water at one.
