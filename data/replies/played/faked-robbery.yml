- after: ['', 'A parcel of twelve watches was stolen from a Swiftline van on Wednesday, May 14th, between 2 and 2:30 pm. The driver, Darren Okoro, says that two men on a motorbike robbed him in the lay-by on Cinder Lane. The insurers have doubts. Ask anything, in your own words. You have 8 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given
      an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Darren Okoro sits down. "They told me you had some questions. Go ahead."']
  question: How long have you been driving for Swiftline?
  replies: |
    good prose I am a courier for Swiftline. I've driven for them for four years.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose The patrol car took twenty minutes.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose I've got three points for speeding and that's all.
    wrong prose About forty drivers work out of it.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['How long have you been driving for Swiftline?', I am a courier for Swiftline. I've driven for them for four years.]
  question: What trade were you in previously?
  replies: |
    weak stance There's nothing in my past that would interest you.
    weak nothing Nothing worth mentioning.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose I had egg and chips and paid cash.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose I've got three points for speeding and that's all.
    wrong story I delivered the parcels.
    wrong story I had something to eat.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
- after: ['How long have you been driving for Swiftline?', I am a courier for Swiftline. I've driven for them for four years.]
  question: How heavy is the workload?
  replies: |
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong nothing I don't remember the figure.
    wrong prose About forty drivers work out of it.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    weak stance Not so much that I'd call it a problem. I don't keep a tally.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['How long have you been driving for Swiftline?', I am a courier for Swiftline. I've driven for them for four years.]
  question: Do you like it there?
  replies: |
    weak nothing No, not really.
    wrong prose Yes, I've a bit on a credit card like anyone.
    wrong prose Yes, the tall one sounded like a Scouser.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    good stance Well enough, at the time. All this has rather spoiled it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['How long have you been driving for Swiftline?', I am a courier for Swiftline. I've driven for them for four years.]
  question: ever been robbed before
  replies: |
    wrong prose I've got three points for speeding and that's all.
    good nothing No, not that I remember.
    good story No. Absolutely not.
    wrong prose I had egg and chips and paid cash.
    wrong prose I parked where I could see it from the window.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose She rang for the police and gave me water.
    wrong story I had something to eat.
    wrong story I delivered the parcels.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    weak stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['How long have you been driving for Swiftline?', I am a courier for Swiftline. I've driven for them for four years.]
  question: What do they pay you?
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I had egg and chips and paid cash.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose I've a bit on a credit card like anyone.
    good stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['What do they pay you?', I don't remember the figure.]
  question: Is it a salary or so much per item?
  replies: |
    wrong nothing I couldn't give you an exact figure.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose About forty drivers work out of it.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['What do they pay you?', I don't remember the figure.]
  question: Who covers the fuel?
  replies: |
    weak nothing I don't know.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose About forty drivers work out of it.
    wrong prose The van has a tracker, but that's been cutting out for weeks.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose I parked where I could see it from the window.
    wrong stance I'm careful what I say about other people. That's not the same as covering up a crime.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['What do they pay you?', I don't remember the figure.]
  question: You don't know your own wages?
  replies: |
    wrong prose I've a bit on a credit card like anyone.
    wrong nothing No, not really.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong prose I had egg and chips and paid cash.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I understand. What I say can be written down and used.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['What do they pay you?', I don't remember the figure.]
  question: is it enough to live on
  replies: |
    good nothing No, not really.
    weak prose The rent is nine hundred a month and it's just gone up.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong prose Shona is too good for me and she worries about everything.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
- after: ['What do they pay you?', I don't remember the figure.]
  question: Talk me through Wednesday from the start.
  replies: |
    good story I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?
    weak prose We had toast and I plaited her hair. Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong nothing I can't tell you much more than I have.
    wrong prose She rang for the police and gave me water.
    wrong prose She cried and begged me to give up the job.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I had egg and chips and paid cash.
    wrong story I talked to Shona.
    wrong story I talked to a dog walker.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
    wrong stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
- after: [Talk me through Wednesday from the start., 'I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the
      lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?']
  question: What made you stop the vehicle?
  replies: |
    wrong story I was loading it.
    weak nothing It seemed the sensible thing at the time.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose The dashcam's memory card was full.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong story I loaded the van.
    wrong stance You're taking it that I had something to stop for. I don't accept that.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
- after: [Talk me through Wednesday from the start., 'I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the
      lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?']
  question: Which direction did they make off in?
  replies: |
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong made_up I walked.
    wrong nothing Nothing worth mentioning.
    good prose They rode off towards the ring road.
    wrong prose We had toast and I plaited her hair.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong story I delivered the parcels.
    wrong story I fought with two men.
    weak stance Away from me, and soon out of sight. I didn't follow to see where they ended up.
    wrong stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
- after: [Talk me through Wednesday from the start., 'I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the
      lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?']
  question: Had you noticed them following you?
  replies: |
    good story No, I didn't.
    good nothing No, I don't think so.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Yes, I parked where I could see it from the window.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose We had toast and I plaited her hair.
    wrong prose She rang for the police and gave me water.
    wrong story I fought with two men.
    wrong story I had something to eat.
    wrong stance Stopped what? I never started.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: [Talk me through Wednesday from the start., 'I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the
      lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?']
  question: did you hit back
  replies: |
    good story No, I didn't.
    weak nothing No, I don't think so.
    wrong prose Yes, the tall one hit me with a torch and told me to open the back.
    wrong prose We had toast and I plaited her hair.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I parked where I could see it from the window.
    wrong prose I had egg and chips and paid cash.
    good story I fought with two men.
    wrong story I had something to eat.
    wrong stance You're putting me in a scene of your own making.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance You're asking the wrong person. I never had it.
- after: [Talk me through Wednesday from the start., 'I was asleep at my maisonette until 6 am, and then I had something to eat with Maisie. We had toast and I plaited her hair. After that I went to the depot and loaded the van. I spent the morning delivering the parcels at the town centre, until 1 pm. Then I went to the Copper Kettle and had something to eat. After that I fought with two men in the
      lay-by. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Shall I go on?']
  question: Who gave you the parcel?
  replies: |
    wrong story I did.
    wrong prose She rang for the police and gave me water.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    weak nothing I couldn't tell you who.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose We had toast and I plaited her hair.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I delivered the parcels.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: ['Who gave you the parcel?', I did.]
  question: Who put it in your hands at the warehouse?
  replies: |
    wrong story I did.
    good prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    weak nothing I couldn't tell you who.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose About forty drivers work out of it.
    wrong story I loaded the van.
    wrong story I delivered the parcels.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Who gave you the parcel?', I did.]
  question: Did anyone see it go on board?
  replies: |
    wrong story No, nobody.
    weak nothing I couldn't say for sure.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I parked where I could see it from the window.
    wrong prose The nurse said that there was no concussion.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong story I delivered the parcels.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    weak stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Who gave you the parcel?', I did.]
  question: You gave it to yourself?
  replies: |
    wrong story Yes, I delivered them.
    wrong nothing No, I don't think so.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Yes, she rang for the police and gave me water.
    wrong prose Yes, she cried and begged me to give up the job.
    weak prose Yes, Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Yes, Mr Pruitt gave me a final warning in March for late deliveries.
    wrong story I delivered the parcels.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance Own up to what? I'm here, and I'm answering you.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Who gave you the parcel?', I did.]
  question: was there paperwork
  replies: |
    wrong nothing No, not really.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose She rang for the police and gave me water.
    weak prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose The nurse said that there was no concussion.
    good prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I delivered the parcels.
    weak stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Who gave you the parcel?', I did.]
  question: Did you know what was in it?
  replies: |
    good stance I don't go poking into things for the sake of it.
    wrong stance No, that's news to me.
    weak nothing No, I don't think so.
    wrong prose Shona knows nothing about any of it.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I parked where I could see it from the window.
    wrong prose I had egg and chips and paid cash.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong story I delivered the parcels.
    wrong stance As much as I ever am, I'd have said.
    weak stance Roughly, I suppose. I couldn't have put an exact figure on it.
- after: ['Did you know what was in it?', I don't go poking into things for the sake of it.]
  question: Could you tell from the outside that it was special?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I parked where I could see it from the window.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose Shona knows nothing about any of it.
    wrong story I delivered the parcels.
    wrong stance I didn't take in how bad it all was until afterwards.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: ['Did you know what was in it?', I don't go poking into things for the sake of it.]
  question: What would that lot fetch?
  replies: |
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak nothing I couldn't give you an exact figure.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I had egg and chips and paid cash.
    good prose I'm told they're worth sixty thousand pounds.
    wrong prose I parked where I could see it from the window.
    wrong prose We had toast and I plaited her hair.
    wrong story I delivered the parcels.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    weak stance I've never sat down and totted it up. Go by the figures, if you have them.
- after: ['Did you know what was in it?', I don't go poking into things for the sake of it.]
  question: You weren't even curious?
  replies: |
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    good nothing No, not especially.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Femi is soft-hearted and never asks questions.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had egg and chips and paid cash.
    wrong story I delivered the parcels.
- after: ['Did you know what was in it?', I don't go poking into things for the sake of it.]
  question: Who else knew what you were carrying?
  replies: |
    wrong prose Shona knows nothing about any of it.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    good stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose She rang for the police and gave me water.
    wrong story I delivered the parcels.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    good stance I can't be sure how far it went. People generally know more than they let on.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Did you know what was in it?', I don't go poking into things for the sake of it.]
  question: Where are valuables kept in the van?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't tell you.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    good prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I loaded the van at the depot.
    wrong story I delivered the parcels at the town centre.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
- after: ['Where are valuables kept in the van?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: Isn't there a secure compartment for pricey stuff?
  replies: |
    good prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    wrong nothing I couldn't say for sure.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose The dashcam's memory card was full.
    wrong story I delivered the parcels.
    wrong story I loaded the van.
    wrong stance You'll find what you find. I'd only ask you not to jump to conclusions.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['Where are valuables kept in the van?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: What make are you driving?
  replies: |
    weak stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    wrong stance I get about well enough. I don't see what it has to do with this.
    wrong nothing Nothing worth mentioning.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    good prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose About forty drivers work out of it.
    wrong prose I've got three points for speeding and that's all.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong story I delivered the parcels.
    wrong story I loaded the van.
    weak stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
- after: ['Where are valuables kept in the van?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: And did you remember on Wednesday?
  replies: |
    weak stance Some things stick and some don't. I didn't know I'd be asked about it.
    wrong nothing No, I don't think so.
    wrong prose I parked where I could see it from the window.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I had egg and chips and paid cash.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose She rang for the police and gave me water.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    weak stance Good enough for the main things. The small ones blur a little.
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    wrong stance I had enough to be going on with. I generally do.
- after: ['Where are valuables kept in the van?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: whats the usual place
  replies: |
    wrong nothing Nothing worth mentioning.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose I parked where I could see it from the window.
    wrong prose Shona works nights in a care home.
    wrong story I delivered the parcels.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance The same small things as any other day. So routine that I do them without thinking.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
- after: ['Where are valuables kept in the van?', 'In its usual place, when people remember to put it back. There''s nothing clever about it.']
  question: Where did you have lunch?
  replies: |
    weak story I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.
    wrong prose I parked where I could see it from the window.
    wrong made_up A slice of cake.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had egg and chips and paid cash.
    wrong prose We had toast and I plaited her hair.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I had something to eat with Maisie at my maisonette.
    good story I had something to eat at the Copper Kettle.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['Where did you have lunch?', I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.]
  question: What did you order there?
  replies: |
    wrong made_up A bowl of cereal.
    weak stance Something plain and filling. I'm not an adventurous eater.
    wrong nothing Nothing worth mentioning.
    wrong prose We had toast and I plaited her hair.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    good prose I had egg and chips and paid cash.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong story I had something to eat with Maisie.
    wrong story I watched television.
    wrong stance The same as they generally had, I should think. I don't go peering into other people's drinks.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['Where did you have lunch?', I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.]
  question: Could you keep an eye on the vehicle while you ate?
  replies: |
    wrong stance Well enough to be sure of what I've told you.
    wrong nothing No.
    good prose I parked where I could see it from the window.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had egg and chips and paid cash.
    wrong prose She rang for the police and gave me water.
    wrong prose I sat on the verge holding a rag to my head.
    wrong story I had something to eat with Maisie.
    wrong story I loaded the van.
    weak stance As much as one ordinarily does. I didn't know I'd be examined on it.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance Not as closely as it'll be looked at now, I imagine.
- after: ['Where did you have lunch?', I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.]
  question: Did you chat to anyone at the Copper Kettle?
  replies: |
    wrong story No, I talked to a dog walker in the lay-by and talked to Shona at my maisonette.
    good nothing No, I don't think so.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong prose I had egg and chips and paid cash.
    wrong prose We had toast and I plaited her hair.
    wrong prose I parked where I could see it from the window.
    wrong prose She rang for the police and gave me water.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I've done nothing for anybody to find out.
- after: ['Where did you have lunch?', I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.]
  question: how long were you in there
  replies: |
    wrong story Twenty-four hours in all: eleven hours on Tuesday and thirteen hours on Wednesday.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing I couldn't say exactly how long.
    wrong prose We had toast and I plaited her hair.
    wrong prose She cried and begged me to give up the job.
    wrong made_up I felt easier afterwards.
    wrong made_up It was all right to have on.
    wrong made_up A quiz programme.
    wrong story I watched television.
    wrong story I had something to eat with Maisie.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['Where did you have lunch?', I had something to eat with Maisie at my maisonette and had something to eat at the Copper Kettle.]
  question: Who is Maisie?
  replies: |
    good prose She's my daughter. She's six.
    good prose She's my daughter.
    wrong nothing I can't tell you much more than I have.
    wrong prose We had toast and I plaited her hair.
    weak prose She's six.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong story I had something to eat with Maisie.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Maisie?', She's my daughter. She's six.]
  question: Who's her mum?
  replies: |
    wrong nothing I don't know much about it.
    wrong prose She's my daughter.
    wrong prose She's six.
    wrong prose We had toast and I plaited her hair.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    good prose Shona is my partner. We've been together nine years.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of their own.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['Who is Maisie?', She's my daughter. She's six.]
  question: Any more kids on the way?
  replies: |
    wrong nothing I couldn't tell you. That's a question for him.
    wrong story No, I was on my own.
    wrong prose I'm thirty-three.
    wrong prose She's six.
    wrong prose She's my daughter.
    good prose Shona is expecting our second in August.
    wrong prose Shona is my partner. We've been together nine years.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance No. That's not a thing to be glad about.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance Yes, go on. I'd rather get it over with.
- after: ['Who is Maisie?', She's my daughter. She's six.]
  question: Who takes her to school?
  replies: |
    wrong nothing I couldn't tell you.
    wrong prose She's six.
    wrong prose She's my daughter.
    wrong prose We had toast and I plaited her hair.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Shona works nights in a care home.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
- after: ['Who is Maisie?', She's my daughter. She's six.]
  question: does she know what happened to you
  replies: |
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance We've never talked about it. You'd have to ask her.
    weak nothing I couldn't say for sure.
    wrong prose We had toast and I plaited her hair.
    wrong prose She's my daughter.
    wrong prose She's six.
    wrong prose Shona knows nothing about any of it.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I had something to eat with Maisie.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance Not until late in the day. She didn't consult me.
- after: ['Who is Maisie?', She's my daughter. She's six.]
  question: Tell me about the lay-by.
  replies: |
    good prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    good story At about 2 pm I fought with two men. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road. Then I talked to a dog walker. She rang for the police and gave me water. The patrol car took twenty minutes.
    wrong nothing I can't tell you much more than I have.
    weak prose There are no cameras for a mile either way.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose The patrol car took twenty minutes.
    wrong prose She rang for the police and gave me water.
    wrong story I fought with two men.
    wrong story I talked to a dog walker.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
- after: [Tell me about the lay-by., It's behind a row of trees on Cinder Lane. You can't see it from the road.]
  question: Would any CCTV cover that stretch?
  replies: |
    weak stance I don't see how. Have a look, by all means.
    good prose There are no cameras for a mile either way.
    wrong nothing There's no more to it than that.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose I parked where I could see it from the window.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose The dashcam's memory card was full.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
- after: [Tell me about the lay-by., It's behind a row of trees on Cinder Lane. You can't see it from the road.]
  question: So why pull over in such a lonely spot?
  replies: |
    good prose I had pulled in because a tyre felt soft.
    weak nothing It seemed the sensible thing at the time.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose I parked where I could see it from the window.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose There are no cameras for a mile either way.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
    wrong stance I wasn't racing anybody. Things take longer when you don't know you're being timed.
- after: [Tell me about the lay-by., It's behind a row of trees on Cinder Lane. You can't see it from the road.]
  question: Is it on your normal route?
  replies: |
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    good stance Now and then. It's nothing unusual.
    wrong nothing I don't know, to be honest.
    wrong prose I parked where I could see it from the window.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    good prose Yes, Mr Pruitt manages the depot and draws up the routes.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong story I had something to eat.
    wrong story I loaded the van.
    weak stance I go whichever way suits at the time. I don't give it much thought.
    wrong stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Tell me about the lay-by., It's behind a row of trees on Cinder Lane. You can't see it from the road.]
  question: How would robbers know you'd be there?
  replies: |
    wrong prose The tall one hit me with a torch and told me to open the back.
    weak stance I don't know what he knows. It didn't come from me.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose They rode off towards the ring road.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose I parked where I could see it from the window.
    wrong story I fought with two men.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I keep my ears open. You pick up a good deal without trying.
    wrong stance You're crediting me with something I don't admit to.
- after: [Tell me about the lay-by., It's behind a row of trees on Cinder Lane. You can't see it from the road.]
  question: Describe the two men.
  replies: |
    good prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong story At about 2 pm I fought with two men because they wanted the parcel. I had pulled in because a tyre felt soft. The tall one hit me with a torch and told me to open the back. They rode off towards the ring road.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know him again.
    weak stance Ordinary enough. I'm no good at describing people.
    wrong nothing There's no more to it than that.
    good prose One was tall and one was stocky. They wore black helmets and grey tracksuits. The tall one sounded like a Scouser.
    wrong prose They rode off towards the ring road.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I had pulled in because a tyre felt soft.
    weak prose The tall one sounded like a Scouser.
    wrong story I fought with two men.
    wrong stance Middling height, plain clothes, an everyday sort of face. I know that fits half the country.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
- after: [Describe the two men., One was tall and one was stocky. They wore black helmets and grey tracksuits.]
  question: Could you place where they were from by the voice?
  replies: |
    weak nothing I don't know, to be honest.
    good prose The tall one sounded like a Scouser.
    wrong prose I parked where I could see it from the window.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose They rode off towards the ring road.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong story I had something to eat.
    wrong story I fought with two men.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Describe the two men., One was tall and one was stocky. They wore black helmets and grey tracksuits.]
  question: What were they riding?
  replies: |
    wrong prose They rode off towards the ring road.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose I had pulled in because a tyre felt soft.
    good prose The motorbike was a red trail bike with tape over the number plate.
    wrong prose The tall one sounded like a Scouser.
    wrong story I had something to eat.
    wrong story I fought with two men.
    weak stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance The sort of thing everybody half knows. I'm good for a tune and hopeless for a title.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
- after: [Describe the two men., One was tall and one was stocky. They wore black helmets and grey tracksuits.]
  question: Did you see any skin or hair?
  replies: |
    good stance No, not that I noticed.
    weak nothing No, not that I remember.
    wrong prose We had toast and I plaited her hair.
    good prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I had egg and chips and paid cash.
    wrong prose I parked where I could see it from the window.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: [Describe the two men., One was tall and one was stocky. They wore black helmets and grey tracksuits.]
  question: which one was in charge
  replies: |
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story At about 7 am I loaded it at the depot. Mr Pruitt handed me the sealed carton himself and I signed for it. Two agency lads were watching from the loading bay.
    wrong nothing I can't tell you much more than I have.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    good prose The tall one hit me with a torch and told me to open the back.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose The tall one sounded like a Scouser.
    wrong story I loaded the van.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance For anything at all, the one I write with. Don't go making something of that.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: [Describe the two men., One was tall and one was stocky. They wore black helmets and grey tracksuits.]
  question: Did they have accents?
  replies: |
    good prose Yes, the tall one sounded like a Scouser.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose They rode off towards the ring road.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had pulled in because a tyre felt soft.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance Nothing about his clothes made me look twice. I notice faces more than outfits.
- after: ['Did they have accents?', 'Yes, the tall one sounded like a Scouser.']
  question: What did he order you to do?
  replies: |
    wrong stance The same as he generally had, I should think. I don't go peering into other people's drinks.
    wrong nothing Nothing worth mentioning.
    good prose The tall one hit me with a torch and told me to open the back.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose They rode off towards the ring road.
    wrong prose She rang for the police and gave me water.
    wrong prose The tall one sounded like a Scouser.
    wrong story I fought with two men.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance You're making more of it than I would. I don't lie awake thinking about him.
- after: ['Did they have accents?', 'Yes, the tall one sounded like a Scouser.']
  question: What did he strike you with?
  replies: |
    good prose The tall one hit me with a torch and told me to open the back.
    wrong story I couldn't tell you. I can only speak for what I saw.
    wrong nothing Nothing worth mentioning.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose The tall one sounded like a Scouser.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had egg and chips and paid cash.
    wrong story I had something to eat.
    wrong story I fought with two men.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['Did they have accents?', 'Yes, the tall one sounded like a Scouser.']
  question: Did the other one speak at all?
  replies: |
    weak story No, not as far as I know.
    weak nothing Not that I know of.
    wrong prose The tall one sounded like a Scouser.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose They rode off towards the ring road.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I didn't do this to them, whatever you may think.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Did they have accents?', 'Yes, the tall one sounded like a Scouser.']
  question: would you know the voice again
  replies: |
    good stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong nothing No, not especially.
    weak prose The tall one sounded like a Scouser.
    wrong prose We had toast and I plaited her hair.
    wrong prose I parked where I could see it from the window.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose She rang for the police and gave me water.
    wrong story I had something to eat with Maisie.
    wrong story I had something to eat.
    wrong stance Again? I haven't done it once.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
- after: ['Did they have accents?', 'Yes, the tall one sounded like a Scouser.']
  question: What about the motorbike?
  replies: |
    good prose It was a red trail bike with tape over the number plate.
    wrong nothing You know more about that than I do.
    wrong prose I parked where I could see it from the window.
    wrong prose The patrol car took twenty minutes.
    wrong prose About forty drivers work out of it.
    wrong prose I had egg and chips and paid cash.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What about the motorbike?', It was a red trail bike with tape over the number plate.]
  question: Did you get the registration?
  replies: |
    weak nothing No, I don't think so.
    good prose It was a red trail bike with tape over the number plate.
    wrong prose I parked where I could see it from the window.
    wrong prose I had egg and chips and paid cash.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose The van has a tracker, but that's been cutting out for weeks.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['What about the motorbike?', It was a red trail bike with tape over the number plate.]
  question: Which way did it head?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose It was a red trail bike with tape over the number plate.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose The nurse said that there was no concussion.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    weak stance Away from me, and soon out of sight. I didn't follow to see where they ended up.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
- after: ['What about the motorbike?', It was a red trail bike with tape over the number plate.]
  question: Two big men and a parcel on a trail bike?
  replies: |
    good stance Think what you like. It's the truth.
    wrong nothing That's really all there is to tell.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose They rode off towards the ring road.
    wrong prose It was a red trail bike with tape over the number plate.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong story I fought with two men.
    wrong story I had something to eat.
    wrong stance I don't want anybody blamed who shouldn't be. That includes me.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance I've no wish to see him blamed for anything he didn't do. Nor myself, either.
- after: ['What about the motorbike?', It was a red trail bike with tape over the number plate.]
  question: who was driving it
  replies: |
    wrong stance If you mean when this happened, I can't put anyone behind the wheel for you.
    weak nothing I've no idea.
    wrong prose It was a red trail bike with tape over the number plate.
    wrong prose I parked where I could see it from the window.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose About forty drivers work out of it.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
- after: ['What about the motorbike?', It was a red trail bike with tape over the number plate.]
  question: Were you injured?
  replies: |
    good prose I've got a cut over my left eye. It took three stitches.
    wrong stance No, nothing to speak of.
    wrong nothing No, not really.
    weak prose The nurse said that there was no concussion.
    wrong prose It was a red trail bike with tape over the number plate.
    wrong prose I parked where I could see it from the window.
    wrong prose I had pulled in because a tyre felt soft.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance I didn't take in how bad it all was until afterwards.
    wrong stance A little, I dare say. Most days take it out of me.
    wrong stance Not half as much as I've been since you started asking questions.
- after: ['Were you injured?', I've got a cut over my left eye. It took three stitches.]
  question: What did the medics say about your head?
  replies: |
    wrong nothing I don't know.
    wrong prose I sat on the verge holding a rag to my head.
    good prose The nurse said that there was no concussion.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong prose We had toast and I plaited her hair.
    wrong prose I parked where I could see it from the window.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance As little as I could. It isn't an easy thing to bring up.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
- after: ['Were you injured?', I've got a cut over my left eye. It took three stitches.]
  question: What weapon caused that?
  replies: |
    good prose The tall one hit me with a torch and told me to open the back.
    wrong nothing Nothing worth mentioning.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The nurse said that there was no concussion.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong story I loaded the van.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
    wrong stance Less than it sounds. Mostly it's paying attention and doing the same few things in the right order.
- after: ['Were you injured?', I've got a cut over my left eye. It took three stitches.]
  question: Did you black out?
  replies: |
    good nothing No, I don't think so.
    wrong prose Yes, one was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose I parked where I could see it from the window.
    wrong prose I had egg and chips and paid cash.
    wrong prose We had toast and I plaited her hair.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
- after: ['Were you injured?', I've got a cut over my left eye. It took three stitches.]
  question: any bruises anywhere else
  replies: |
    wrong story No, I wasn't.
    weak nothing No, not especially.
    weak prose I've got a cut over my left eye. It took three stitches.
    wrong prose The nurse said that there was no concussion.
    wrong prose I parked where I could see it from the window.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: ['Were you injured?', I've got a cut over my left eye. It took three stitches.]
  question: What happened after they left?
  replies: |
    wrong story I was loading the van at the depot.
    weak nothing That's really all there is to tell.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong prose I had egg and chips and paid cash.
    wrong prose The nurse said that there was no concussion.
    wrong prose I parked where I could see it from the window.
    wrong prose She cried and begged me to give up the job.
    wrong story I had something to eat.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What happened after they left?', I was loading the van at the depot.]
  question: How did you stop the bleeding?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose About forty drivers work out of it.
    wrong story I loaded the van.
    wrong stance I've had no tracks to cover.
    wrong stance You make me sound like a safe-breaker. I've no talents of that kind.
    wrong stance I've had no such idea. It's you that's come up with it.
- after: ['What happened after they left?', I was loading the van at the depot.]
  question: Who was first to come along?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose About forty drivers work out of it.
    wrong story I loaded the van.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
- after: ['What happened after they left?', I was loading the van at the depot.]
  question: What happened after they left?
  replies: |
    good story At about 2:30 pm I was in the lay-by, and then I talked to a dog walker. She rang for the police and gave me water. The patrol car took twenty minutes.
    wrong nothing That's really all there is to tell.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose About forty drivers work out of it.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What happened after they left?', I was loading the van at the depot.]
  question: did you try and follow them
  replies: |
    weak nothing No, I don't think so.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    weak stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['What happened after they left?', I was loading the van at the depot.]
  question: Who called the police?
  replies: |
    wrong prose He gave me a final warning in March for late deliveries.
    weak prose She rang for the police and gave me water.
    weak stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance I kept it to myself. It didn't seem my place.
    wrong nothing I don't know.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong stance Nobody out of the ordinary rings me. It's people wanting something, mostly.
    wrong stance Whoever had their wits about them first. It'll have been noted at the other end.
- after: ['Who called the police?', He gave me a final warning in March for late deliveries.]
  question: Who dialled 999 for you?
  replies: |
    wrong stance I didn't think there was anything to tell.
    wrong nothing I don't know anyone by that name.
    wrong nothing I don't know.
    wrong prose He gave me a final warning in March for late deliveries.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose He'd dock your pay for going to your own funeral.
    weak prose She rang for the police and gave me water.
    wrong prose He manages the depot and draws up the routes.
    wrong story I loaded the van.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['Who called the police?', He gave me a final warning in March for late deliveries.]
  question: How quickly did the officers get there?
  replies: |
    wrong nothing I don't know.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose About forty drivers work out of it.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    good prose The patrol car took twenty minutes.
    wrong story I loaded the van.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Who called the police?', He gave me a final warning in March for late deliveries.]
  question: Who gave you a warning?
  replies: |
    wrong prose She rang for the police and gave me water.
    wrong story I don't know. I didn't see it.
    wrong stance I've no informant. Things get about, and they reach me when they reach everyone else.
    wrong nothing I don't know.
    weak prose He gave me a final warning in March for late deliveries.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose He'd dock your pay for going to your own funeral.
    wrong story I loaded the van.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
- after: ['Who called the police?', He gave me a final warning in March for late deliveries.]
  question: So you had a grudge against the firm?
  replies: |
    weak stance Nothing that I'd lose sleep over.
    good nothing No.
    wrong prose He gave me a final warning in March for late deliveries.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose He'd dock your pay for going to your own funeral.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I had pulled in because a tyre felt soft.
    wrong story I loaded the van.
    weak stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
    good stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
- after: ['Who called the police?', He gave me a final warning in March for late deliveries.]
  question: Why didn't you use your own phone?
  replies: |
    weak stance Looking back, perhaps I should have. I didn't think.
    wrong nothing I can't tell you much more than I have.
    weak prose A dog walker was an older lady with a spaniel. She lent me her phone.
    good prose The screen got smashed on Wednesday and it won't turn on.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose She rang for the police and gave me water.
    wrong prose The dashcam's memory card was full.
    wrong story I loaded the van.
    wrong stance I'm not always at everybody's beck and call. There's nothing in that.
    wrong stance I don't go looking into things without a reason, and I didn't think I had one.
    wrong stance I dare say there was a simpler way. There generally is, once somebody points it out.
- after: ['Why didn''t you use your own phone?', 'Looking back, perhaps I should have. I didn''t think.']
  question: Is your mobile still working?
  replies: |
    good prose The screen got smashed on Wednesday and it won't turn on.
    wrong nothing I couldn't say for certain.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The nurse said that there was no concussion.
    wrong prose I sat on the verge holding a rag to my head.
    wrong story I loaded the van.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['Why didn''t you use your own phone?', 'Looking back, perhaps I should have. I didn''t think.']
  question: Whose did you borrow?
  replies: |
    wrong story No one.
    wrong stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
    wrong nothing Nobody in particular.
    good prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I've a bit on a credit card like anyone.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I had egg and chips and paid cash.
    wrong story I loaded the van.
    wrong stance Nobody I haven't mentioned. I don't much like lending things, they never come back the same.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: ['Why didn''t you use your own phone?', 'Looking back, perhaps I should have. I didn''t think.']
  question: You'd just been mugged and didn't think to ring anyone?
  replies: |
    weak stance It didn't occur to me at the time.
    wrong nothing That's really all there is to tell.
    weak prose She rang for the police and gave me water.
    weak prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose The nurse said that there was no concussion.
    wrong story I loaded the van.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
    wrong stance I'm happy enough in my own company. I didn't know I'd be wanting a witness.
    wrong stance I've not been trying to get away with anything.
- after: ['Why didn''t you use your own phone?', 'Looking back, perhaps I should have. I didn''t think.']
  question: can we have a look at it
  replies: |
    wrong nothing No, not especially.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose I parked where I could see it from the window.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    good prose The screen got smashed on Wednesday and it won't turn on.
    wrong story I loaded the van.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I suppose it's possible. Nothing's watched every minute.
    wrong stance I'm no saint, but I haven't got this on my conscience.
- after: ['Why didn''t you use your own phone?', 'Looking back, perhaps I should have. I didn''t think.']
  question: Does the van have a tracker?
  replies: |
    good prose Yes, it has a tracker, but that's been cutting out for weeks.
    wrong stance It's kept locked when there's nobody about, I suppose. I couldn't tell you more.
    wrong nothing I don't know, to be honest.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
- after: ['Does the van have a tracker?', 'Yes, it has a tracker, but that''s been cutting out for weeks.']
  question: Is there any onboard video of the attack?
  replies: |
    wrong nothing I couldn't say for sure.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose Two agency lads were watching from the loading bay.
    good prose The dashcam's memory card was full.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    weak prose There are no cameras for a mile either way.
    wrong story I loaded the van.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
- after: ['Does the van have a tracker?', 'Yes, it has a tracker, but that''s been cutting out for weeks.']
  question: Does the vehicle belong to you or the company?
  replies: |
    good prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong nothing I couldn't honestly say which.
    wrong prose The van has a tracker, but that's been cutting out for weeks.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The dashcam's memory card was full.
    wrong story I loaded the van.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
- after: ['Does the van have a tracker?', 'Yes, it has a tracker, but that''s been cutting out for weeks.']
  question: Did you report the fault?
  replies: |
    good story No, I did not.
    weak nothing No, I don't think so.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong story I loaded the van.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
- after: ['Does the van have a tracker?', 'Yes, it has a tracker, but that''s been cutting out for weeks.']
  question: funny it cut out just then
  replies: |
    good stance It is a coincidence, and an unlucky one for me.
    wrong prose I've got a cut over my left eye. It took three stitches.
    weak stance You're reading too much into it.
    wrong nothing I've no idea.
    good prose It has a tracker, but that's been cutting out for weeks.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    wrong stance That's an ugly thing to say of anyone. I hope you can back it up.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
    wrong stance I planned nothing. You're building on something that isn't there.
- after: ['Does the van have a tracker?', 'Yes, it has a tracker, but that''s been cutting out for weeks.']
  question: And the dashcam?
  replies: |
    good prose The dashcam's memory card was full.
    wrong nothing There's no more to it than that.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose There are no cameras for a mile either way.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Any camera there'd be on the ways in and out, I'd think. I've never made a study of the angles.
    wrong stance Much the same, with more grumbling. There's no second version I'm saving up.
- after: ['And the dashcam?', The dashcam's memory card was full.]
  question: Can the firm see where you are by GPS?
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong stance No, not that I can think of.
    weak nothing Not that I know of.
    wrong prose There are no cameras for a mile either way.
    wrong prose The dashcam's memory card was full.
    wrong prose I parked where I could see it from the window.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['And the dashcam?', The dashcam's memory card was full.]
  question: Any surveillance near where you stopped?
  replies: |
    good prose There are no cameras for a mile either way.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    weak nothing Not that I know of.
    wrong story Yes, I watched television.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I parked where I could see it from the window.
    wrong prose There's a barrier and a guard who scans you out.
    wrong story I loaded the van.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I've asked myself that. You can always find something, looking back.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['And the dashcam?', The dashcam's memory card was full.]
  question: Whose job is it to clear it?
  replies: |
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong stance Whoever's job it is that day. I couldn't give you a name.
    wrong nothing I couldn't tell you who.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Shona works nights in a care home.
    wrong prose The dashcam's memory card was full.
    wrong prose Femi is a mechanic, but he's been in Lagos since Easter.
    wrong story I loaded the van.
    weak stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
- after: ['And the dashcam?', The dashcam's memory card was full.]
  question: No tracker and no camera.
  replies: |
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    wrong nothing That's your way of putting it, not mine.
    wrong prose There are no cameras for a mile either way.
    wrong prose The dashcam's memory card was full.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    good stance It sounds slack when you say it like that. Nobody thinks about it until something happens.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['And the dashcam?', The dashcam's memory card was full.]
  question: How much are the watches worth?
  replies: |
    good prose I'm told they're worth sixty thousand pounds.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    weak nothing I couldn't give you an exact figure.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The dashcam's memory card was full.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance I've never gone round taking stock. No place is watched in every corner, I do know that.
- after: ['How much are the watches worth?', I'm told they're worth sixty thousand pounds.]
  question: How bulky was the package?
  replies: |
    good prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I delivered the parcels.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
    weak stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['How much are the watches worth?', I'm told they're worth sixty thousand pounds.]
  question: Which shop was expecting them?
  replies: |
    wrong nothing Nothing in particular.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['How much are the watches worth?', I'm told they're worth sixty thousand pounds.]
  question: Told by whom?
  replies: |
    wrong prose He gave me a final warning in March for late deliveries.
    weak nothing I don't know.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong story I loaded the van.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    wrong stance I don't recall any grand introduction. Paths cross, and that's about all there is to it.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
- after: ['How much are the watches worth?', I'm told they're worth sixty thousand pounds.]
  question: did you know that before wednesday
  replies: |
    good stance No, I didn't know that.
    weak nothing No, I don't think so.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong prose Shona knows nothing about any of it.
    wrong story I watched television.
    weak stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance As much as I ever am, I'd have said.
    wrong stance Not until late in the day. They didn't consult me.
- after: ['How much are the watches worth?', I'm told they're worth sixty thousand pounds.]
  question: Who were they going to?
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose They rode off towards the ring road.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance I've nothing to pin on anyone. I only want it to land where it belongs.
- after: ['Who were they going to?', Nobody that I noticed.]
  question: Is it a regular run, to the jeweller?
  replies: |
    good prose Yes, Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong nothing Not that I know of.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong story I loaded the van.
    wrong stance Run? I'm sitting here, aren't I?
    wrong stance I wouldn't set a clock by her. People come when it suits them.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Who were they going to?', Nobody that I noticed.]
  question: Who decides which way you go each day?
  replies: |
    wrong nothing I don't know.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I'm thirty-three.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Who were they going to?', Nobody that I noticed.]
  question: There must have been a name on the label.
  replies: |
    wrong nothing That's your way of putting it, not mine.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong story I loaded the van.
    wrong stance It hasn't been easy. You get on with it, because what else is there?
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance It wasn't pleasant. But you swallow these things and get on.
- after: ['Who were they going to?', Nobody that I noticed.]
  question: what time were they due
  replies: |
    weak nothing I couldn't give you an exact time.
    weak prose Roadworks on the bridge put me forty minutes behind.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['Who were they going to?', Nobody that I noticed.]
  question: How do you get on with Mr Pruitt?
  replies: |
    weak stance We get along well enough. There's no more to it than that.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose He manages the depot and draws up the routes.
    good prose He'd dock your pay for going to your own funeral.
    good prose He gave me a final warning in March for late deliveries.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    weak stance We had our better days and our worse ones, like most people.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How do you get on with Mr Pruitt?', We get along well enough. There's no more to it than that.]
  question: Has he ever disciplined you?
  replies: |
    good prose He gave me a final warning in March for late deliveries.
    wrong nothing I don't know, to be honest.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose He manages the depot and draws up the routes.
    wrong prose She rang for the police and gave me water.
    wrong prose He'd dock your pay for going to your own funeral.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong story I loaded the van.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['How do you get on with Mr Pruitt?', We get along well enough. There's no more to it than that.]
  question: What's he like to work under?
  replies: |
    good prose He'd dock your pay for going to your own funeral.
    weak stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
    weak stance I take him as I find him. We get along.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose He manages the depot and draws up the routes.
    wrong prose I coach the under-nines at football on Sundays.
    wrong prose Femi is a mechanic, but he's been in Lagos since Easter.
    wrong prose Shona works nights in a care home.
    wrong prose About forty drivers work out of it.
    wrong story I fought with two men.
    weak stance Well, he always had his own way of going about it. Not always mine, but things got done.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['How do you get on with Mr Pruitt?', We get along well enough. There's no more to it than that.]
  question: Does he believe your story?
  replies: |
    good nothing I couldn't tell you. That's a question for him.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose She rang for the police and gave me water.
    wrong prose He'd dock your pay for going to your own funeral.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose He manages the depot and draws up the routes.
    wrong story I loaded the van.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
    wrong stance I'm speaking for myself, and he can do the same.
    wrong stance I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar.
- after: ['How do you get on with Mr Pruitt?', We get along well enough. There's no more to it than that.]
  question: could he have tipped someone off
  replies: |
    weak story No, not as far as I know.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose He'd dock your pay for going to your own funeral.
    wrong prose They rode off towards the ring road.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    good stance I suppose it's possible. Nothing's watched every minute.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['How do you get on with Mr Pruitt?', We get along well enough. There's no more to it than that.]
  question: Do you have any debts?
  replies: |
    good prose Yes, I've a bit on a credit card like anyone.
    weak nothing No.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I had egg and chips and paid cash.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose I've got three points for speeding and that's all.
    wrong story I loaded the van.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts?', 'Yes, I''ve a bit on a credit card like anyone.']
  question: What does your home cost you a month?
  replies: |
    good prose The rent is nine hundred a month and it's just gone up.
    weak nothing I couldn't give you an exact figure.
    wrong prose I've a bit on a credit card like anyone.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose Shona works nights in a care home.
    wrong prose We had toast and I plaited her hair.
    wrong story I talked to Shona.
    wrong story I had something to eat with Maisie.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance About the going rate. Nobody ever got rich on it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Do you have any debts?', 'Yes, I''ve a bit on a credit card like anyone.']
  question: Does your other half earn?
  replies: |
    wrong nothing I don't know, to be honest.
    wrong prose I've a bit on a credit card like anyone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I had egg and chips and paid cash.
    wrong prose I've got three points for speeding and that's all.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong story I loaded the van.
    wrong stance I could always do with more. I never met anyone who couldn't.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
- after: ['Do you have any debts?', 'Yes, I''ve a bit on a credit card like anyone.']
  question: How much is a bit?
  replies: |
    wrong prose I'm told they're worth sixty thousand pounds.
    weak nothing I couldn't give you an exact figure.
    wrong prose I've a bit on a credit card like anyone.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I had egg and chips and paid cash.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['Do you have any debts?', 'Yes, I''ve a bit on a credit card like anyone.']
  question: do you gamble
  replies: |
    wrong prose I've a bit on a credit card like anyone.
    good stance I've nothing against a flutter. I know well enough who wins in the end.
    good nothing No, not really.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I had egg and chips and paid cash.
    wrong prose I've got three points for speeding and that's all.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong story I loaded the van.
    wrong stance They never went through their finances with me. People are close about money.
    good stance Not so as you'd call it a habit.
- after: ['Do you have any debts?', 'Yes, I''ve a bit on a credit card like anyone.']
  question: Who is Shona?
  replies: |
    good prose She's my partner. We've been together nine years. She works nights in a care home.
    weak prose She works nights in a care home.
    wrong story I was talking to her at my maisonette from about 7 pm until 10 pm. She cried and begged me to give up the job.
    wrong nothing That's really all there is to tell.
    wrong prose She cried and begged me to give up the job.
    good prose She's my partner. We've been together nine years.
    wrong prose She knows nothing about any of it.
    wrong prose She's too good for me and she worries about everything.
    wrong story I talked to Shona.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Shona?', She's my partner. We've been together nine years. She works nights in a care home.]
  question: Is there a baby coming?
  replies: |
    wrong nothing I couldn't say for sure.
    good prose She's expecting our second in August.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She works nights in a care home.
    wrong prose Maisie is my daughter.
    wrong prose She's too good for me and she worries about everything.
    wrong story I loaded the van.
    wrong story I talked to Shona.
    wrong stance I wouldn't set a clock by them. People come when it suits them.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Who is Shona?', She's my partner. We've been together nine years. She works nights in a care home.]
  question: How did she react when you got in?
  replies: |
    good prose She cried and begged me to give up the job.
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She works nights in a care home.
    wrong prose She rang for the police and gave me water.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I loaded the van.
    wrong story I talked to Shona.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
    wrong stance I haven't taken anybody anywhere against their will.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['Who is Shona?', She's my partner. We've been together nine years. She works nights in a care home.]
  question: Who has Maisie when you're both working?
  replies: |
    wrong story I did.
    wrong nothing I couldn't tell you who.
    wrong prose She's my daughter.
    wrong prose She's six.
    wrong prose We had toast and I plaited her hair.
    wrong prose She works nights in a care home.
    wrong prose She's my partner. We've been together nine years.
    wrong story I had something to eat with Maisie.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    weak stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
- after: ['Who is Shona?', She's my partner. We've been together nine years. She works nights in a care home.]
  question: do you two argue about money
  replies: |
    good stance No more than anyone does. I don't bear grudges.
    good nothing No, not especially.
    wrong prose She's my partner. We've been together nine years.
    wrong prose I've a bit on a credit card like anyone.
    wrong prose She works nights in a care home.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She cried and begged me to give up the job.
    wrong story I loaded the van.
    wrong story I talked to Shona.
    wrong stance Only so far as my own duties take me. I don't go looking for more responsibility.
    weak stance Money's on my mind now and then, as it is on most people's.
    wrong stance I've never been called on to explain my money until now.
- after: ['Who is Shona?', She's my partner. We've been together nine years. She works nights in a care home.]
  question: How much is your rent?
  replies: |
    good prose The rent is nine hundred a month and it's just gone up.
    weak nothing I couldn't give you an exact figure.
    wrong prose She works nights in a care home.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose She's my partner. We've been together nine years.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I loaded the van.
    wrong story I talked to Shona.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['How much is your rent?', The rent is nine hundred a month and it's just gone up.]
  question: What do you make on each drop?
  replies: |
    wrong stance Nothing that would interest you. I like a quiet life.
    wrong nothing Nothing in particular.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong prose We had toast and I plaited her hair.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong story I had something to eat with Maisie.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
- after: ['How much is your rent?', The rent is nine hundred a month and it's just gone up.]
  question: How much does the Transit set you back?
  replies: |
    weak nothing I couldn't give you an exact figure.
    good prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I loaded the van.
    wrong stance You're assuming I used any. I don't accept that.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance About the going rate. Nobody ever got rich on it.
- after: ['How much is your rent?', The rent is nine hundred a month and it's just gone up.]
  question: Gone up by how much?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong prose About forty drivers work out of it.
    wrong story I loaded the van.
    wrong story I had something to eat with Maisie.
    wrong stance Enough to have me sitting here, evidently. You'll have a better figure than mine.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance Nothing I care to make a tragedy of. Nobody keeps an honest tally of losses.
- after: ['How much is your rent?', The rent is nine hundred a month and it's just gone up.]
  question: are you behind with it
  replies: |
    wrong prose I've a bit on a credit card like anyone.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    good nothing No, not especially.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong story I watched television.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
- after: ['How much is your rent?', The rent is nine hundred a month and it's just gone up.]
  question: Have you been in trouble with the police before?
  replies: |
    good prose I've got three points for speeding and that's all.
    weak nothing No, not especially.
    wrong prose She rang for the police and gave me water.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose The patrol car took twenty minutes.
    wrong prose Two agency lads were watching from the loading bay.
    wrong story I loaded the van.
    wrong story I watched television.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
    wrong stance You're better placed to know that than I am. I never looked into their past.
    wrong stance I don't make a habit of taking what isn't mine.
- after: ['Have you been in trouble with the police before?', I've got three points for speeding and that's all.]
  question: How old are you, Darren?
  replies: |
    good prose I'm thirty-three.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Maisie is six.
    wrong prose I've got three points for speeding and that's all.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Femi is my cousin.
    wrong story I loaded the van.
    wrong story I had something to eat with Maisie.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance I watch what I spend, and some months are easier than others. There's never as much as I'd like.
- after: ['Have you been in trouble with the police before?', I've got three points for speeding and that's all.]
  question: Do you do anything in the community?
  replies: |
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    weak nothing No, not especially.
    wrong prose I've got three points for speeding and that's all.
    wrong prose I've a bit on a credit card like anyone.
    good prose I coach the under-nines at football on Sundays.
    wrong prose I'm thirty-three.
    wrong story I loaded the van.
    wrong story I talked to Shona.
    wrong stance Nothing exciting. A bit of fresh air, and a sit down when I can get one.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance Only so far as my own duties take me. I don't go looking for more responsibility.
- after: ['Have you been in trouble with the police before?', I've got three points for speeding and that's all.]
  question: When was the speeding?
  replies: |
    weak nothing I've no idea.
    wrong prose I've got three points for speeding and that's all.
    wrong prose The patrol car took twenty minutes.
    wrong prose About forty drivers work out of it.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong story I loaded the van on Wednesday, at 7 am.
    wrong story I watched television on Tuesday, at 8 pm.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    weak stance A while ago, along with other things. It wasn't a special trip.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
- after: ['Have you been in trouble with the police before?', I've got three points for speeding and that's all.]
  question: never been accused of nicking a parcel?
  replies: |
    weak nothing No, I don't think so.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose She rang for the police and gave me water.
    weak prose I've got three points for speeding and that's all.
    wrong story I loaded the van.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance People come and go. There's nobody I'd point at on that account alone.
- after: ['Have you been in trouble with the police before?', I've got three points for speeding and that's all.]
  question: Where were you at 2:15 pm on Wednesday?
  replies: |
    good story I was in the lay-by.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I've got three points for speeding and that's all.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I parked where I could see it from the window.
    wrong prose They rode off towards the ring road.
    good story I fought with two men in the lay-by.
    wrong story I watched television at my maisonette.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Where were you at 2:15 pm on Wednesday?', I was in the lay-by.]
  question: Was something wrong with a wheel?
  replies: |
    good prose I had pulled in because a tyre felt soft.
    wrong nothing I couldn't say for certain.
    wrong prose They rode off towards the ring road.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose I sat on the verge holding a rag to my head.
    wrong story I talked to a dog walker.
    wrong story I fought with two men.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I'm the wrong one to ask. I've no palate at all.
- after: ['Where were you at 2:15 pm on Wednesday?', I was in the lay-by.]
  question: Can passing traffic see into it?
  replies: |
    good prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong nothing Not that I know of.
    wrong prose I parked where I could see it from the window.
    wrong prose There are no cameras for a mile either way.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I fought with two men.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['Where were you at 2:15 pm on Wednesday?', I was in the lay-by.]
  question: For the whole half hour?
  replies: |
    weak story Yes, I fought with two men.
    wrong nothing No, not really.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose The patrol car took twenty minutes.
    wrong prose They rode off towards the ring road.
    wrong story I fought with two men.
    wrong story I talked to a dog walker.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    weak stance I've given you my account. Tell me which part you doubt.
- after: ['Where were you at 2:15 pm on Wednesday?', I was in the lay-by.]
  question: are you sure about the time
  replies: |
    good stance As near as I can make it. I wouldn't quarrel over a few minutes.
    good stance I'm as sure as I can be.
    wrong nothing No, not really.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose The patrol car took twenty minutes.
    wrong prose It's behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong story I fought with two men.
    wrong story I talked to a dog walker.
    good stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: [Check that, 'Your officers check claim 7, "I fought with two men in the lay-by on May 14th from 2 pm to 2:30 pm", and something turns up. The doorbell video: A doorbell camera shows Darren at the lock-up at 2:10 pm on Wednesday. You have 7 checks left.']
  question: Go over what your attackers had on.
  replies: |
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong nothing I don't know much about it.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose They rode off towards the ring road.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I fought with two men.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
- after: [Check that, 'Your officers check claim 7, "I fought with two men in the lay-by on May 14th from 2 pm to 2:30 pm", and something turns up. The doorbell video: A doorbell camera shows Darren at the lock-up at 2:10 pm on Wednesday. You have 7 checks left.']
  question: Where did you sit while you recovered?
  replies: |
    weak story I was in the lay-by.
    good prose I sat on the verge holding a rag to my head.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose She rang for the police and gave me water.
    wrong prose They rode off towards the ring road.
    wrong story I fought with two men in the lay-by.
    wrong story I talked to a dog walker in the lay-by.
    wrong stance I've had nothing to get rid of. You're taking a good deal for granted.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: [Check that, 'Your officers check claim 7, "I fought with two men in the lay-by on May 14th from 2 pm to 2:30 pm", and something turns up. The doorbell video: A doorbell camera shows Darren at the lock-up at 2:10 pm on Wednesday. You have 7 checks left.']
  question: Is there anywhere else you stopped?
  replies: |
    wrong story No, I was in the lay-by.
    good nothing No, not that I remember.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose They rode off towards the ring road.
    weak prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose She rang for the police and gave me water.
    wrong story I fought with two men.
    wrong story I talked to a dog walker.
    weak stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance Else? I haven't said I took anything.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
- after: [Check that, 'Your officers check claim 7, "I fought with two men in the lay-by on May 14th from 2 pm to 2:30 pm", and something turns up. The doorbell video: A doorbell camera shows Darren at the lock-up at 2:10 pm on Wednesday. You have 7 checks left.']
  question: want to change anything before i go on
  replies: |
    good stance I've nothing to change. That's how it was.
    wrong story Yes, I fought with two men.
    weak nothing I can't tell you much more than I have.
    wrong prose The tall one hit me with a torch and told me to open the back.
    wrong prose I had pulled in because a tyre felt soft.
    wrong prose They rode off towards the ring road.
    wrong prose She rang for the police and gave me water.
    wrong prose The patrol car took twenty minutes.
    wrong story I fought with two men.
    wrong story I talked to a dog walker.
- after: [Show the doorbell video, 'I can''t argue with that. Let me correct myself. I know I said I was in the lay-by, but that wasn''t so. I was at the lock-up at about 2 pm. But I only looked for the jack. The tyre was going down.']
  question: Who does that garage belong to?
  replies: |
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    wrong prose I keep my tools there and it only took a minute.
    good prose The lock-up is Femi's. I have the key while he's away.
    wrong prose The lock-up is four minutes' drive from Cinder Lane.
    wrong prose About forty drivers work out of it.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong story I looked for the jack.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
- after: [Show the doorbell video, 'I can''t argue with that. Let me correct myself. I know I said I was in the lay-by, but that wasn''t so. I was at the lock-up at about 2 pm. But I only looked for the jack. The tyre was going down.']
  question: Is it a long way off from where you were found?
  replies: |
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong nothing I don't know, to be honest.
    wrong prose I keep my tools there and it only took a minute.
    good prose It's four minutes' drive from Cinder Lane.
    wrong prose There are no cameras for a mile either way.
    wrong prose I parked where I could see it from the window.
    wrong story I looked for the jack.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Show the doorbell video, 'I can''t argue with that. Let me correct myself. I know I said I was in the lay-by, but that wasn''t so. I was at the lock-up at about 2 pm. But I only looked for the jack. The tyre was going down.']
  question: Why wasn't the jack in the van?
  replies: |
    wrong stance It didn't occur to me at the time.
    weak nothing I don't know.
    good prose I keep my tools there and it only took a minute.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I looked for the jack.
    wrong story I loaded the van.
    weak stance Things end up in odd places. I wouldn't build much on it.
    wrong stance When I drive, it's to save time and spare my legs. Same as anybody.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
- after: [Show the doorbell video, 'I can''t argue with that. Let me correct myself. I know I said I was in the lay-by, but that wasn''t so. I was at the lock-up at about 2 pm. But I only looked for the jack. The tyre was going down.']
  question: So when did the robbery happen?
  replies: |
    weak story On Wednesday, at 2 pm.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    weak nothing I couldn't give you an exact time.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The dashcam's memory card was full.
    wrong story I looked for the jack on Wednesday, at 2 pm.
    wrong stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: [Check that, 'Your officers check claim 24, "I looked for the jack at the lock-up on May 14th from 2 pm to 2:30 pm because the tyre was going down", and something turns up. The broken seal: The parcel''s seal was in the lock-up, with Darren''s prints on the inner side. He took the watches. You have 6 checks left.']
  question: How come you can get into that place?
  replies: |
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose I keep my tools there and it only took a minute.
    good prose It's Femi's. I have the key while he's away.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong story I looked for the jack because the tyre was going down.
    wrong stance If you mean something criminal, you'll have to show there was a start before you ask me why.
    wrong stance I'm happy enough in my own company. I didn't know I'd be wanting a witness.
    wrong stance It had run its course. There comes a point where staying is harder than going.
- after: [Check that, 'Your officers check claim 24, "I looked for the jack at the lock-up on May 14th from 2 pm to 2:30 pm because the tyre was going down", and something turns up. The broken seal: The parcel''s seal was in the lock-up, with Darren''s prints on the inner side. He took the watches. You have 6 checks left.']
  question: Why would your tools be there?
  replies: |
    wrong nothing It seemed the sensible thing at the time.
    weak prose I keep my tools there and it only took a minute.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose About forty drivers work out of it.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I looked for the jack because the tyre was going down.
    wrong stance People will oblige you, more often than not. I didn't press them for their reasons.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance It seemed the decent thing. I'd hope they would do as much for me.
- after: [Check that, 'Your officers check claim 24, "I looked for the jack at the lock-up on May 14th from 2 pm to 2:30 pm because the tyre was going down", and something turns up. The broken seal: The parcel''s seal was in the lock-up, with Darren''s prints on the inner side. He took the watches. You have 6 checks left.']
  question: Did you change the wheel?
  replies: |
    weak nothing No, not that I remember.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong story I looked for the jack.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance I had nothing of that kind to hesitate over.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: [Check that, 'Your officers check claim 24, "I looked for the jack at the lock-up on May 14th from 2 pm to 2:30 pm because the tyre was going down", and something turns up. The broken seal: The parcel''s seal was in the lock-up, with Darren''s prints on the inner side. He took the watches. You have 6 checks left.']
  question: did you take anything in with you
  replies: |
    wrong prose Yes, I keep my tools there and it only took a minute.
    good made_up Only what was in my pockets.
    good nothing No, not that I remember.
    wrong prose I had egg and chips and paid cash.
    wrong prose She rang for the police and gave me water.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I looked for the jack.
    weak stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I don't go about looking for a fight, or kitted out for one.
- after: [Check that, 'Your officers check claim 24, "I looked for the jack at the lock-up on May 14th from 2 pm to 2:30 pm because the tyre was going down", and something turns up. The broken seal: The parcel''s seal was in the lock-up, with Darren''s prints on the inner side. He took the watches. You have 6 checks left.']
  question: Whose lock-up is it?
  replies: |
    good prose It's Femi's. I have the key while he's away.
    wrong nothing I don't know.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose There's a barrier and a guard who scans you out.
    wrong story I looked for the jack.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
- after: ['Whose lock-up is it?', It's Femi's. I have the key while he's away.]
  question: Where's he gone off to?
  replies: |
    wrong nothing I don't know. You'd have to ask him.
    good prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's my cousin.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose He's soft-hearted and never asks questions.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I looked for the jack at the lock-up.
    wrong stance About his own business, I suppose. I wasn't told his plans.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
- after: ['Whose lock-up is it?', It's Femi's. I have the key while he's away.]
  question: How are you related to him?
  replies: |
    good prose He's my cousin.
    wrong stance I've known him a while. We aren't especially close.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's soft-hearted and never asks questions.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose Maisie is my daughter.
    wrong story I looked for the jack.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
    wrong stance I'm no good at distances, and I'd not like a guess written down as fact.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
- after: ['Whose lock-up is it?', It's Femi's. I have the key while he's away.]
  question: Is there another key?
  replies: |
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    good stance Not that I know of.
    weak nothing I don't know, to be honest.
    wrong prose Yes, it's Femi's. I have the key while he's away.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose He's my cousin.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I looked for the jack.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
- after: ['Whose lock-up is it?', It's Femi's. I have the key while he's away.]
  question: what do you keep in it
  replies: |
    weak stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing Nothing worth mentioning.
    good prose I keep my tools there and it only took a minute.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose He's my cousin.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's soft-hearted and never asks questions.
    wrong story I looked for the jack.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
- after: ['Whose lock-up is it?', It's Femi's. I have the key while he's away.]
  question: Tell me about Femi.
  replies: |
    good prose He's my cousin. He's a mechanic, but he's been in Lagos since Easter.
    weak prose He's my cousin.
    wrong story I wasn't. I don't know where you got that from.
    wrong nothing I can't tell you much more than I have.
    weak prose He's soft-hearted and never asks questions.
    weak prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose Maisie is my daughter.
    wrong story I looked for the jack.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Femi., 'He''s my cousin. He''s a mechanic, but he''s been in Lagos since Easter.']
  question: What sort of bloke is he?
  replies: |
    good prose He's soft-hearted and never asks questions.
    wrong prose The tall one sounded like a Scouser.
    weak stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance I've nothing against him.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's my cousin.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong story I looked for the jack.
    weak stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Well, he always had his own way of going about it. Not always mine, but things got done.
- after: [Tell me about Femi., 'He''s my cousin. He''s a mechanic, but he''s been in Lagos since Easter.']
  question: Who looks after his garage meanwhile?
  replies: |
    wrong nothing I've no idea.
    good prose It's Femi's. I have the key while he's away.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's my cousin.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong story I looked for the jack.
    wrong stance Somebody kind, I hope. It's been on my mind.
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
    wrong stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
- after: [Tell me about Femi., 'He''s my cousin. He''s a mechanic, but he''s been in Lagos since Easter.']
  question: When is he due back?
  replies: |
    good nothing I couldn't tell you. That's a question for him.
    weak prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's my cousin.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose He's soft-hearted and never asks questions.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong story I looked for the jack on Wednesday, at 2 pm.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance I wasn't clocking him in. Any time I gave you would be a guess.
    wrong stance I wasn't timing him. You notice people are about again, more than the moment they come.
- after: [Tell me about Femi., 'He''s my cousin. He''s a mechanic, but he''s been in Lagos since Easter.']
  question: have you spoken to him this week
  replies: |
    wrong story No, I talked to a dog walker and talked to Shona.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good nothing No, not that I remember.
    weak prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose He's my cousin.
    wrong prose He's soft-hearted and never asks questions.
    wrong prose She rang for the police and gave me water.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I talked to Shona.
    wrong story I talked to a dog walker.
    weak stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: [Tell me about Femi., 'He''s my cousin. He''s a mechanic, but he''s been in Lagos since Easter.']
  question: How far is the lock-up from Cinder Lane?
  replies: |
    good prose It's four minutes' drive from Cinder Lane.
    weak stance No great distance, to my mind. I've never measured it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I've no idea.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose There are no cameras for a mile either way.
    wrong prose I keep my tools there and it only took a minute.
    wrong story I looked for the jack.
    wrong story I talked to a dog walker.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How far is the lock-up from Cinder Lane?', It's four minutes' drive from Cinder Lane.]
  question: What were you hunting for in there?
  replies: |
    good story The jack.
    wrong prose I keep my tools there and it only took a minute.
    good story I looked for the jack.
    wrong nothing Nothing worth mentioning.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose It's Femi's. I have the key while he's away.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
- after: ['How far is the lock-up from Cinder Lane?', It's four minutes' drive from Cinder Lane.]
  question: What was the trouble with the van?
  replies: |
    wrong prose Two agency lads were watching from the loading bay.
    wrong nothing Nothing worth mentioning.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose The dashcam's memory card was full.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong story I loaded the van.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance The junk that collects in any vehicle. Rags, odds and ends, things that never get taken indoors.
    weak stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
- after: ['How far is the lock-up from Cinder Lane?', It's four minutes' drive from Cinder Lane.]
  question: So you had time to do both.
  replies: |
    wrong story Yes, I looked for the jack.
    weak nothing That's your way of putting it, not mine.
    wrong prose It's four minutes' drive from Cinder Lane.
    wrong prose The patrol car took twenty minutes.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong story I looked for the jack.
    wrong story I talked to a dog walker.
    good stance Could have isn't did. You'll need more than that.
    weak stance You could make a could-have out of almost anybody. I didn't.
    wrong stance You're arguing with me about something I haven't done.
- after: ['How far is the lock-up from Cinder Lane?', It's four minutes' drive from Cinder Lane.]
  question: Would you drive that far on a flat?
  replies: |
    weak prose It's four minutes' drive from Cinder Lane.
    wrong nothing No, not especially.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose There are no cameras for a mile either way.
    wrong story I looked for the jack.
    wrong story I watched television.
    wrong stance I can, when there's a need. I don't do it for pleasure.
    wrong stance I wasn't provoked into anything, by them or anybody.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['How far is the lock-up from Cinder Lane?', It's four minutes' drive from Cinder Lane.]
  question: So you made up the robbers?
  replies: |
    good story No, I didn't.
    wrong nothing No, not that I remember.
    wrong prose She rang for the police and gave me water.
    wrong prose I had egg and chips and paid cash.
    wrong prose The tall one sounded like a Scouser.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose It's Femi's. I have the key while he's away.
    wrong story I looked for the jack.
    good stance No. I may have told it badly, but I didn't dream it.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance In some things. I try to give people their due.
- after: ['So you made up the robbers?', 'No, I didn''t.']
  question: Remind me how they were built.
  replies: |
    wrong story I don't know. I didn't see it.
    wrong nothing I couldn't tell you. That's a question for him.
    good prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose The tall one sounded like a Scouser.
    wrong prose I parked where I could see it from the window.
    wrong prose About forty drivers work out of it.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I'm no good at distances, and I'd not like a guess written down as fact.
    wrong stance Whatever I properly owe anyone, I'll see to as best I can.
- after: ['So you made up the robbers?', 'No, I didn''t.']
  question: What colour was their machine?
  replies: |
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong nothing I couldn't tell you.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    good prose The motorbike was a red trail bike with tape over the number plate.
    wrong prose The tall one sounded like a Scouser.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong stance Darkish, and plainly cut. The sort half the street wears.
- after: ['So you made up the robbers?', 'No, I didn''t.']
  question: How could you be in two places at once?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I keep my tools there and it only took a minute.
    wrong prose I parked where I could see it from the window.
    wrong prose I sat on the verge holding a rag to my head.
    wrong prose I fitted kitchens until my knee gave out.
    wrong prose It's Femi's. I have the key while he's away.
    wrong story I looked for the jack.
    wrong stance Well enough for what I've told you. I don't claim every detail.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['So you made up the robbers?', 'No, I didn''t.']
  question: then why has nobody else seen them
  replies: |
    wrong stance It didn't seem important then.
    weak nothing I couldn't tell you.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose I parked where I could see it from the window.
    wrong prose The tall one sounded like a Scouser.
    wrong prose Shona knows nothing about any of it.
    weak prose There are no cameras for a mile either way.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
    wrong stance I haven't singled anybody out.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
- after: [Show the broken seal, 'Enough. I''ll tell you how it was. There was no motorbike. I stole the watches myself and put them in the lock-up. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where in there have you stashed them?
  confessed: true
  replies: |
    wrong story I didn't.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong nothing I couldn't tell you exactly where.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose Nobody helped me.
    wrong story I stole the watches from the lock-up.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: [Show the broken seal, 'Enough. I''ll tell you how it was. There was no motorbike. I stole the watches myself and put them in the lock-up. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What gave you the notion?
  confessed: true
  replies: |
    good prose I got the idea three weeks ago when another driver was mugged.
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I stole the watches.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    weak stance Seeing how little stood in the way. Once I'd noticed, it wouldn't leave me alone.
    wrong stance Only what I've told you. Nothing else passed from me to them.
- after: [Show the broken seal, 'Enough. I''ll tell you how it was. There was no motorbike. I stole the watches myself and put them in the lock-up. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Then who split your eyebrow open?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you.
    wrong prose Nobody helped me.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I stole the watches.
    wrong stance Anything that went with what I did, put down to me. I can't answer for every door and catch.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    good stance It was me. There's nobody else to go looking for.
- after: [Show the broken seal, 'Enough. I''ll tell you how it was. There was no motorbike. I stole the watches myself and put them in the lock-up. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: are all twelve still there
  confessed: true
  replies: |
    wrong nothing I couldn't say for sure.
    wrong prose Nobody helped me.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I stole the watches.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: [Show the broken seal, 'Enough. I''ll tell you how it was. There was no motorbike. I stole the watches myself and put them in the lock-up. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why did you do it?
  confessed: true
  replies: |
    good story To pay off a lender.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose I stole the watches myself and put them in the lock-up.
    good story I stole the watches to pay off a lender.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
- after: ['Why did you do it?', To pay off a lender.]
  question: How did you get in so deep?
  confessed: true
  replies: |
    wrong inference I stole the watches myself and put them in the lock-up.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I had egg and chips and paid cash.
    wrong story I stole the watches.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: ['Why did you do it?', To pay off a lender.]
  question: Were they leaning on you?
  confessed: true
  replies: |
    wrong prose Nobody helped me.
    wrong nothing Not that I know of.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong story I stole the watches.
    wrong stance What I say in here, I say on my own account.
    wrong stance I won't blame it on that. My mind wasn't where it should have been, and that's my fault.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['Why did you do it?', To pay off a lender.]
  question: What's this lender's name?
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I wanted to pay off a lender.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong story I stole the watches.
    weak stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
- after: ['Why did you do it?', To pay off a lender.]
  question: Couldn't you have asked family?
  confessed: true
  replies: |
    weak nothing No, I don't think so.
    wrong prose Nobody helped me.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I stole the watches.
    good stance There's nobody I'd feel right burdening with my troubles.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Why did you do it?', To pay off a lender.]
  question: How much do you owe?
  confessed: true
  replies: |
    good prose I owe fourteen thousand to a lender from online roulette.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong nothing I couldn't give you an exact figure.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I wanted to pay off a lender.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong story I stole the watches.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['How much do you owe?', I owe fourteen thousand to a lender from online roulette.]
  question: Have they threatened your family?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong stance Leave my family out of it, please. If I want them protected, I'll ask you.
    wrong nothing Not that I know of.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I stole the watches.
    weak stance I felt the pressure, whatever words were used. It's no excuse for what I did.
    wrong stance If so, they never brought it to me.
- after: ['How much do you owe?', I owe fourteen thousand to a lender from online roulette.]
  question: What were you going to get for the haul?
  confessed: true
  replies: |
    wrong stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    weak prose I'm told they're worth sixty thousand pounds.
    good prose Kostas runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['How much do you owe?', I owe fourteen thousand to a lender from online roulette.]
  question: How long have you been gambling?
  confessed: true
  replies: |
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong prose Nobody helped me.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I stole the watches.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance It's never one day, with money. It goes a little at a time, while you tell yourself it'll come right.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['How much do you owe?', I owe fourteen thousand to a lender from online roulette.]
  question: whats the interest
  confessed: true
  replies: |
    wrong prose I'm told they're worth sixty thousand pounds.
    weak nothing I couldn't give you an exact figure.
    wrong prose Nobody helped me.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I wanted to pay off a lender.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    good stance More than I ever let myself add up. I won't quarrel with your total.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['How much do you owe?', I owe fourteen thousand to a lender from online roulette.]
  question: Why now?
  confessed: true
  replies: |
    wrong story To pay off a lender.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Nobody helped me.
    good prose It was because his collectors had turned up at my daughter's school.
    wrong story I stole the watches to pay off a lender.
    weak stance That's when it all came to a head. On another day I might have thought better of it.
    wrong stance Because you'd have got there anyway, and I'm too tired to keep it up.
    weak stance It builds up. You carry a thing for ages, and then one day you can't.
- after: ['Why now?', To pay off a lender.]
  question: Had the heavies come anywhere near your little girl?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I couldn't say for sure.
    wrong prose She's expecting our second in August.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She cried and begged me to give up the job.
    wrong prose Nobody helped me.
    wrong story I stole the watches.
    wrong story I talked to Shona.
    wrong stance I wasn't following her about. I dare say she could have, without my noticing.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: ['Why now?', To pay off a lender.]
  question: How long had you been planning it?
  confessed: true
  replies: |
    good prose I got the idea three weeks ago when another driver was mugged.
    wrong stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    weak stance Not long. Long enough to know better.
    wrong nothing I couldn't say exactly how long.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Nobody helped me.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong story I stole the watches.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
- after: ['Why now?', To pay off a lender.]
  question: Had he set a deadline?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I couldn't tell you. That's a question for him.
    weak prose It was because his collectors had turned up at my daughter's school.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose She cried and begged me to give up the job.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose The nurse said that there was no concussion.
    wrong story I stole the watches.
    wrong stance He didn't give me a list of his engagements.
    wrong stance I wouldn't like to swear to his pace. It's not a thing I took note of.
    wrong stance Don't go looking at him for what I did.
- after: ['Why now?', To pay off a lender.]
  question: why that parcel and not another
  confessed: true
  replies: |
    weak stance It seemed the easiest way. There was nothing cleverer to it than that.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong story To pay off a lender.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I get ninety pence a parcel, and I pay for my own diesel.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches to pay off a lender.
    wrong stance It was what I could manage. I didn't sit down and compare methods.
    wrong stance It's how things fell, more than anything they deserved. That doesn't make it better.
    wrong stance It was as much as I thought would pass without a fuss.
- after: ['Why now?', To pay off a lender.]
  question: Where exactly are the watches?
  confessed: true
  replies: |
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I pulled the fuse on the tracker first.
    good prose I stole the watches myself and put them in the lock-up.
    wrong prose Nobody helped me.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches from the lock-up.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
- after: ['Where exactly are the watches?', 'Valuables go in a locked cage behind the seats, and need a signature.']
  question: If we search the garage, where do we look?
  confessed: true
  replies: |
    wrong stance I'd do just what you've done. You've got the right person.
    wrong stance I don't know. It's too late for what-ifs.
    wrong nothing That's really all there is to tell.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose The lock-up is four minutes' drive from Cinder Lane.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I parked where I could see it from the window.
    wrong story I stole the watches.
    wrong stance Look wherever you like. It hardly matters now.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
- after: ['Where exactly are the watches?', 'Valuables go in a locked cage behind the seats, and need a signature.']
  question: Are they covered with something?
  confessed: true
  replies: |
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong nothing I couldn't say for certain.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong story I stole the watches.
    wrong stance Yes, more than I let anyone see. It's no excuse.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance You'd have to ask them. I don't go looking through keyholes.
- after: ['Where exactly are the watches?', 'Valuables go in a locked cage behind the seats, and need a signature.']
  question: I mean today, not on the van.
  confessed: true
  replies: |
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    wrong story Nothing else. That was on Wednesday, from 8 am until 1 pm, and again at 2 pm.
    wrong nothing That's really all there is to tell.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    good prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance The usual junk, besides whatever I've told you. Rags and odds and ends.
    wrong stance I mean there was a moment when I could've stopped, and I went past it.
- after: ['Where exactly are the watches?', 'Valuables go in a locked cage behind the seats, and need a signature.']
  question: have you sold any
  confessed: true
  replies: |
    weak story No, never.
    wrong nothing No, not that I remember.
    weak prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose Nobody helped me.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong story I stole the watches.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Where exactly are the watches?', 'Valuables go in a locked cage behind the seats, and need a signature.']
  question: What did you do about the tracker?
  confessed: true
  replies: |
    good prose I pulled the fuse on the tracker first.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose The van has a tracker, but that's been cutting out for weeks.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose Nobody helped me.
    wrong story I stole the watches.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: ['What did you do about the tracker?', I pulled the fuse on the tracker first.]
  question: Was the head wound self-inflicted?
  confessed: true
  replies: |
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    wrong nothing I couldn't say for certain.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose There was no motorbike.
    wrong prose Nobody helped me.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I stole the watches.
    wrong stance No. It would let me off, but it isn't so.
    wrong stance Inside, yes, once it sank in. I tried not to let it show.
    wrong stance No. Whatever I told myself, they didn't deserve that.
- after: ['What did you do about the tracker?', I pulled the fuse on the tracker first.]
  question: How did your mobile get wrecked?
  confessed: true
  replies: |
    weak prose The screen got smashed on Wednesday and it won't turn on.
    wrong nothing I couldn't tell you.
    wrong prose There was no motorbike.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance It'll have happened in the thick of it, I expect. I wasn't taking care of anything.
    weak stance Through me, I should think. I wasn't as careful as I imagined.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
- after: ['What did you do about the tracker?', I pulled the fuse on the tracker first.]
  question: Where did you learn to do that?
  confessed: true
  replies: |
    weak stance Here and there. You take things in without noticing where they came from.
    wrong stance I wouldn't know where to start.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Nobody helped me.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose There was no motorbike.
    wrong story I stole the watches from the lock-up.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
- after: ['What did you do about the tracker?', I pulled the fuse on the tracker first.]
  question: did you put it back after
  confessed: true
  replies: |
    wrong prose I stole the watches myself and put them in the lock-up.
    good story No, I did not.
    weak nothing No, not that I remember.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose There was no motorbike.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['What did you do about the tracker?', I pulled the fuse on the tracker first.]
  question: How did you get the cut?
  confessed: true
  replies: |
    wrong prose Then I stamped on my phone.
    wrong prose I hid them inside a spare tyre under a tarpaulin. I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance I hardly felt it at the time. I'd other things on my mind.
    wrong nothing One thing led to another. I'd rather not go into it.
    weak prose I wanted to make it look real.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong prose It took me three goes.
    wrong prose The van has a tracker, but that's been cutting out for weeks.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get the cut?', Then I stamped on my phone.]
  question: What did you bash your face against?
  confessed: true
  replies: |
    wrong prose I wanted to make it look real.
    wrong stance There was bad feeling, I won't pretend otherwise. It's no excuse.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Then I stamped on my phone.
    wrong prose It took me three goes.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose She rang for the police and gave me water.
    good story I cut my forehead with the van door.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['How did you get the cut?', Then I stamped on my phone.]
  question: How many attempts did that take?
  confessed: true
  replies: |
    good prose It took me three goes.
    weak nothing I didn't count. Not many.
    wrong prose Then I stamped on my phone.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I cut my forehead.
    wrong stance I wasn't keeping count. No more than seemed called for.
    wrong stance Less time than you'd think. It felt far longer.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
- after: ['How did you get the cut?', Then I stamped on my phone.]
  question: Why the phone as well?
  confessed: true
  replies: |
    wrong stance It was the best chance I was going to get. I didn't look any further.
    weak nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose Then I stamped on my phone.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I wanted to pay off a lender.
    wrong story I cut my forehead to make it look real.
    wrong stance I wasn't fit to speak to anybody.
    wrong stance The money was more use to me than the thing was.
    wrong stance It was what I could manage. I didn't sit down and compare methods.
- after: ['How did you get the cut?', Then I stamped on my phone.]
  question: was there anything on it you didnt want seen
  confessed: true
  replies: |
    wrong nothing I don't know, to be honest.
    wrong prose Then I stamped on my phone.
    wrong prose It took me three goes.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose I wanted to pay off a lender.
    wrong prose I wanted to make it look real.
    wrong story I cut my forehead.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance Not as carefully as I should have. I took a great deal on trust.
    wrong stance I can't think of any of it with pleasure now.
- after: ['How did you get the cut?', Then I stamped on my phone.]
  question: What really happened to your phone?
  confessed: true
  replies: |
    weak story There's no mystery about it. I wanted to make it look real.
    wrong stance You've had the truth now. I've nothing left to dress up.
    weak prose The screen got smashed on Wednesday and it won't turn on.
    wrong nothing I don't remember now. Some of it is a blur.
    good prose Then I stamped on my phone.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose She rang for the police and gave me water.
    wrong prose The dashcam's memory card was full.
    wrong story I cut my forehead with the van door.
    good stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    weak stance I saw to it that it wouldn't turn up and contradict me.
- after: ['What really happened to your phone?', There's no mystery about it. I wanted to make it look real.]
  question: Did it need sewing up, that gash?
  confessed: true
  replies: |
    weak story Yes, I cut my forehead.
    wrong nothing No, not really.
    wrong prose It took me three goes.
    wrong prose I wanted to make it look real.
    wrong made_up To make it look real.
    wrong prose Then I stamped on my phone.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I cut my forehead.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance Not until late in the day. They didn't consult me.
- after: ['What really happened to your phone?', There's no mystery about it. I wanted to make it look real.]
  question: Where did you stage all this?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose It took me three goes.
    wrong made_up To make it look real.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Then I stamped on my phone.
    wrong prose I fitted kitchens until my knee gave out.
    good story I cut my forehead in the lay-by.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
- after: ['What really happened to your phone?', There's no mystery about it. I wanted to make it look real.]
  question: Did you really think we'd swallow it?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose I wanted to make it look real.
    wrong prose Then I stamped on my phone.
    wrong made_up To make it look real.
    wrong prose We had toast and I plaited her hair.
    wrong prose It took me three goes.
    wrong story I cut my forehead.
    good stance I hoped so. Hoped, more than believed.
    wrong stance No. I've told you who did it.
    wrong stance I had a choice. It didn't feel like one, but I had.
- after: ['What really happened to your phone?', There's no mystery about it. I wanted to make it look real.]
  question: How did you mean to call for help?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It took me three goes.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    good prose Then I stamped on my phone.
    wrong prose Nobody helped me.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong story I cut my forehead with the van door.
    wrong stance I never looked that far. I only thought about getting through the next day.
    wrong stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong stance It took no special knowledge. That's the frightening part.
- after: ['What really happened to your phone?', There's no mystery about it. I wanted to make it look real.]
  question: When did you get the idea?
  confessed: true
  replies: |
    good prose I got the idea three weeks ago when another driver was mugged.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    weak stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong story On Wednesday, at 2 pm.
    wrong nothing I didn't note the time.
    wrong made_up To make it look real.
    wrong prose I wanted to make it look real.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches on Wednesday, at 2 pm.
    wrong story I cut my forehead on Wednesday, at 2:30 pm.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance Earlier than I let on. I'd had time to think what to do.
- after: ['When did you get the idea?', I got the idea three weeks ago when another driver was mugged.]
  question: Was it a one-man job?
  confessed: true
  replies: |
    wrong story Yes, I stole the watches.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong nothing Not that I know of.
    wrong prose There was no motorbike.
    good prose Nobody helped me.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    weak prose I stole the watches myself and put them in the lock-up.
    wrong story I stole the watches.
    wrong stance You know who it was. Let the rest of them alone.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
- after: ['When did you get the idea?', I got the idea three weeks ago when another driver was mugged.]
  question: Had you lined up a fence?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose There was no motorbike.
    wrong prose Nobody helped me.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance At a pinch, perhaps, like most people. It wouldn't be graceful.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['When did you get the idea?', I got the idea three weeks ago when another driver was mugged.]
  question: Which driver was that?
  confessed: true
  replies: |
    weak nothing I don't remember now. Some of it is a blur.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose About forty drivers work out of it.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose There was no motorbike.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches.
    wrong stance The nearest one. There was no cleverness in the choice.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: ['When did you get the idea?', I got the idea three weeks ago when another driver was mugged.]
  question: So you copied his story?
  confessed: true
  replies: |
    wrong story No.
    wrong nothing No, not that I remember.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    good prose I got the idea three weeks ago when another driver was mugged.
    wrong prose There was no motorbike.
    wrong story I stole the watches.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance What I'm telling you now is my own, and agreed with nobody.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['When did you get the idea?', I got the idea three weeks ago when another driver was mugged.]
  question: Did anybody help you?
  confessed: true
  replies: |
    good prose Nobody helped me.
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing Not that I know of.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose There was no motorbike.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I stole the watches.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance No, nothing beyond what I've told you.
- after: ['Did anybody help you?', Nobody helped me.]
  question: Is your girlfriend in the dark about it?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Nobody helped me.
    wrong prose There was no motorbike.
    wrong story I stole the watches.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    weak stance Not from me. I never sat down and told them.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
- after: ['Did anybody help you?', Nobody helped me.]
  question: Who was going to take them off your hands?
  confessed: true
  replies: |
    weak nothing I've no idea.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Nobody helped me.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose There was no motorbike.
    wrong story I stole the watches.
    weak stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
- after: ['Did anybody help you?', Nobody helped me.]
  question: Not even someone at the depot?
  confessed: true
  replies: |
    wrong prose About forty drivers work out of it.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong nothing That's really all there is to tell.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose There's a barrier and a guard who scans you out.
    weak prose Nobody helped me.
    wrong story I stole the watches.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
- after: ['Did anybody help you?', Nobody helped me.]
  question: you'd say that anyway wouldnt you
  confessed: true
  replies: |
    wrong nothing No, not especially.
    wrong prose There was no motorbike.
    weak prose Nobody helped me.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I stole the watches.
    wrong stance Yes. Every hour I left it made it harder.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['Did anybody help you?', Nobody helped me.]
  question: Who was going to buy them?
  confessed: true
  replies: |
    wrong nothing I've no idea.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Nobody helped me.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong story I stole the watches.
    weak stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance Those it was meant for, by rights. I knew that perfectly well.
- after: ['Who was going to buy them?', I've no idea.]
  question: Did you see anyone the night before?
  confessed: true
  replies: |
    good story Yes, I was with Kostas at the town centre at 8 pm.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, not that I noticed.
    wrong nothing No, not that I remember.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose There was no motorbike.
    wrong prose He said to bring them on Saturday.
    good story I met Kostas.
    wrong story I stole the watches.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Who was going to buy them?', I've no idea.]
  question: Had a price been named?
  confessed: true
  replies: |
    wrong nothing I couldn't say for sure.
    weak prose I wanted to agree a price.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose There was no motorbike.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    wrong stance Up and down, I'd imagine, like the rest of us. I couldn't see inside their head.
- after: ['Who was going to buy them?', I've no idea.]
  question: You stole sixty grand's worth with no buyer?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose There was no motorbike.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I stole the watches.
    wrong stance Roughly, I suppose. I couldn't have put an exact figure on it.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance No. Look where I'm sitting.
- after: ['Who was going to buy them?', I've no idea.]
  question: who are you scared of
  confessed: true
  replies: |
    good stance It's what comes next that frightens me, more than any person.
    wrong stance I'm hardly in a position to protect anyone now, am I?
    weak nothing Nobody in particular.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Nobody helped me.
    wrong prose There was no motorbike.
    wrong story I stole the watches.
    wrong stance I've just put my own neck on the line. I've no cover left to lend anyone.
- after: ['Who was going to buy them?', I've no idea.]
  question: Tell me about Kostas.
  confessed: true
  replies: |
    good prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    good story On Tuesday, at about 8 pm, I met him at the town centre to agree a price. He said to bring them on Saturday.
    wrong nothing That's really all there is to tell.
    wrong prose He said to bring them on Saturday.
    wrong prose I wanted to agree a price.
    wrong prose Shona knows nothing about any of it.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I met Kostas.
    wrong stance I'll say this for him: he stuck at things.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Well, he didn't care to be crossed, but who does? You could generally tell.
- after: [Tell me about Kostas., He runs a pawn shop by the station. He offered me fifteen thousand for the lot.]
  question: When was the handover meant to be?
  confessed: true
  replies: |
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong nothing I don't know.
    good prose He said to bring them on Saturday.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I stole the watches on Wednesday, at 2 pm.
    wrong story I met Kostas on Tuesday, at 8 pm.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance When the old way stopped suiting. It wasn't the sort of thing you mark on a calendar.
    wrong stance Not long before all this. It hadn't had time to settle.
- after: [Tell me about Kostas., He runs a pawn shop by the station. He offered me fifteen thousand for the lot.]
  question: Where did the two of you get together?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose Shona is my partner. We've been together nine years.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose She rang for the police and gave me water.
    wrong prose He said to bring them on Saturday.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    good story I met Kostas at the town centre.
    wrong story I stole the watches from the lock-up.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
- after: [Tell me about Kostas., He runs a pawn shop by the station. He offered me fifteen thousand for the lot.]
  question: Did he know they'd be stolen?
  confessed: true
  replies: |
    wrong stance I knew enough not to ask. That's as good as knowing.
    weak nothing I don't know. You'd have to ask him.
    wrong prose He said to bring them on Saturday.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I wanted to pay off a lender.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong story I met Kostas.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: [Tell me about Kostas., He runs a pawn shop by the station. He offered me fifteen thousand for the lot.]
  question: Fifteen for sixty thousand's worth?
  confessed: true
  replies: |
    wrong prose I get ninety pence a parcel, and I pay for my own diesel.
    wrong nothing I couldn't give you an exact figure.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose I'm told they're worth sixty thousand pounds.
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong story I stole the watches.
    wrong story I met Kostas.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    weak stance The going rate, near enough. Ask more and people go elsewhere.
- after: [Tell me about Kostas., He runs a pawn shop by the station. He offered me fifteen thousand for the lot.]
  question: When did you meet him?
  confessed: true
  replies: |
    good story On Tuesday, at 8 pm.
    good story I met him on Tuesday, at 8 pm.
    wrong stance A good while back, in the ordinary run of things. It was no great occasion.
    wrong nothing I didn't note the time.
    wrong prose He said to bring them on Saturday.
    wrong prose I wanted to agree a price.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose She rang for the police and gave me water.
    wrong prose Femi is my cousin.
    good story I met Kostas on Tuesday, at 8 pm.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
- after: ['When did you meet him?', 'On Tuesday, at 8 pm.']
  question: What was the purpose of that meeting?
  confessed: true
  replies: |
    good story To agree a price.
    wrong prose He said to bring them on Saturday.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    good prose I wanted to agree a price.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    good story I met Kostas to agree a price.
    wrong story I delivered the parcels.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance To keep myself clear of it, mostly. It made sense for as long as I didn't think about it.
    wrong stance Because of what I've told you. I'd no other business there, whatever I made out.
- after: ['When did you meet him?', 'On Tuesday, at 8 pm.']
  question: What day did he want the goods?
  confessed: true
  replies: |
    good prose He said to bring them on Saturday.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose I wanted to agree a price.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose I wanted to pay off a lender.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I met Kostas on Tuesday, at 8 pm.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance Not long before all this. It hadn't had time to settle.
- after: ['When did you meet him?', 'On Tuesday, at 8 pm.']
  question: Who approached whom?
  confessed: true
  replies: |
    wrong prose She rang for the police and gave me water.
    wrong stance Nobody did. We came across each other, the way you do.
    wrong nothing I couldn't tell you who.
    wrong prose He said to bring them on Saturday.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose I wanted to agree a price.
    wrong story I met Kostas.
    wrong story I delivered the parcels.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
    weak stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
- after: ['When did you meet him?', 'On Tuesday, at 8 pm.']
  question: was anyone with him
  confessed: true
  replies: |
    wrong story Yes, I was with him.
    weak nothing Not that I know of.
    wrong prose He said to bring them on Saturday.
    wrong prose Femi is my cousin.
    wrong prose Femi is soft-hearted and never asks questions.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose I wanted to agree a price.
    wrong story I met Kostas.
    weak stance I can't put anyone with him beyond what I've told you.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping his score.
- after: ['When did you meet him?', 'On Tuesday, at 8 pm.']
  question: What did he say?
  confessed: true
  replies: |
    good prose He said to bring them on Saturday.
    wrong made_up Nothing much, just this and that.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose Femi is soft-hearted and never asks questions.
    wrong prose It took me three goes.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose Then I stamped on my phone.
    wrong story I met Kostas.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['What did he say?', He said to bring them on Saturday.]
  question: Where does he do business?
  confessed: true
  replies: |
    good prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose He said to bring them on Saturday.
    wrong prose Femi is a mechanic, but he's been in Lagos since Easter.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong story I met Kostas at the town centre.
    wrong stance The same place as ever, the last I knew. I never heard of him changing.
    wrong stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['What did he say?', He said to bring them on Saturday.]
  question: What was his offer?
  confessed: true
  replies: |
    good prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong nothing I couldn't tell you.
    wrong prose He said to bring them on Saturday.
    wrong prose I wanted to agree a price.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I met Kostas.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
- after: ['What did he say?', He said to bring them on Saturday.]
  question: Did he pay anything up front?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose It was because his collectors had turned up at my daughter's school.
    weak prose He said to bring them on Saturday.
    wrong prose He runs a pawn shop by the station. He offered me fifteen thousand for the lot.
    wrong prose Yes, Mr Pruitt is dock your pay for going to your own funeral.
    wrong prose I had egg and chips and paid cash.
    wrong story I met Kostas.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['What did he say?', He said to bring them on Saturday.]
  question: is he still expecting you
  confessed: true
  replies: |
    good nothing I don't know, to be honest.
    good prose He said to bring them on Saturday.
    wrong prose Yes, Shona is expecting our second in August.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose The nurse said that there was no concussion.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I met Kostas.
    wrong stance He didn't give me a list of his engagements.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
- after: ['What did he say?', He said to bring them on Saturday.]
  question: Does Shona know?
  confessed: true
  replies: |
    good prose She knows nothing about any of it.
    good stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose She cried and begged me to give up the job.
    wrong prose She works nights in a care home.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She's my partner. We've been together nine years.
    wrong story I talked to Shona.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Does Shona know?', She knows nothing about any of it.]
  question: Was she upset when she saw the state of you?
  confessed: true
  replies: |
    good prose She cried and begged me to give up the job.
    wrong stance Much the same as usual, I thought.
    wrong stance I'm no great reader of faces. She may have had more on her mind than I saw.
    wrong nothing I couldn't say for certain.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She knows nothing about any of it.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She rang for the police and gave me water.
    wrong story I met Kostas.
    wrong story I talked to Shona.
    wrong stance She may have felt that way. I wouldn't like to put words in her mouth.
    wrong stance I've never thought myself past replacing. I didn't need her to tell me that.
- after: ['Does Shona know?', She knows nothing about any of it.]
  question: When is the baby due?
  confessed: true
  replies: |
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong nothing I don't know.
    good prose She's expecting our second in August.
    wrong prose She works nights in a care home.
    wrong prose She knows nothing about any of it.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She's too good for me and she worries about everything.
    wrong story I met Kostas on Tuesday, at 8 pm.
    wrong story I talked to Shona on Wednesday, from 7 pm until 10 pm.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance I couldn't give you the minute. The clock was the last thing on my mind.
- after: ['Does Shona know?', She knows nothing about any of it.]
  question: Not even about the roulette?
  confessed: true
  replies: |
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong nothing I can't tell you much more than I have.
    good prose She knows nothing about any of it.
    wrong prose She's too good for me and she worries about everything.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose There was no motorbike.
    wrong story I met Kostas.
    wrong story I talked to Shona.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
- after: ['Does Shona know?', She knows nothing about any of it.]
  question: How did you hide it from her?
  confessed: true
  replies: |
    wrong stance I didn't think it through as well as you imagine.
    good stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose She knows nothing about any of it.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's my partner. We've been together nine years.
    wrong story I met Kostas.
    wrong story I stole the watches.
    wrong stance With things still unsaid, as usual. You always think there'll be time for the rest.
    weak stance It didn't take much. People like to believe the best of you.
- after: ['Does Shona know?', She knows nothing about any of it.]
  question: What did she say on Wednesday night?
  confessed: true
  replies: |
    good prose She cried and begged me to give up the job.
    wrong made_up Nothing much, just this and that.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in her mouth. It's the sense that stays with you.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She works nights in a care home.
    wrong prose She knows nothing about any of it.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She's my partner. We've been together nine years.
    wrong story I talked to Shona.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did she say on Wednesday night?', She cried and begged me to give up the job.]
  question: How long have you two been a couple?
  confessed: true
  replies: |
    wrong stance That's my private life, and it has nothing to do with this.
    weak stance A good while now. I couldn't give you the exact date.
    good prose Shona is my partner. We've been together nine years.
    wrong prose Shona is expecting our second in August.
    wrong prose She cried and begged me to give up the job.
    wrong prose We had toast and I plaited her hair.
    wrong prose Maisie is my daughter.
    wrong story I talked to Shona.
    wrong story I had something to eat with Maisie.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance A fair while now. Long enough to know their ways.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['What did she say on Wednesday night?', She cried and begged me to give up the job.]
  question: What does she do for a wage?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I get ninety pence a parcel, and I pay for my own diesel.
    good prose She works nights in a care home.
    wrong prose She cried and begged me to give up the job.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong story I talked to Shona.
    wrong stance Oh, she had her own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What did she say on Wednesday night?', She cried and begged me to give up the job.]
  question: And you let her go on believing it?
  confessed: true
  replies: |
    wrong nothing No, I don't think so.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She rang for the police and gave me water.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I talked to Shona.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['What did she say on Wednesday night?', She cried and begged me to give up the job.]
  question: What happened at the hospital?
  confessed: true
  replies: |
    weak story I was waiting from about 3:40 pm until 7 pm.
    wrong nothing I can't tell you much more than I have.
    good prose The nurse said that there was no concussion.
    wrong prose She rang for the police and gave me water.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose She cried and begged me to give up the job.
    wrong prose Shona works nights in a care home.
    weak story I waited for a while.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
- after: ['What happened at the hospital?', 'I was waiting from about 3:40 pm until 7 pm.']
  question: Did they think you'd damaged your brain?
  confessed: true
  replies: |
    wrong story No, I haven't.
    wrong nothing I couldn't say for sure.
    good prose The nurse said that there was no concussion.
    wrong prose I wanted to make it look real.
    wrong prose The screen got smashed on Wednesday and it won't turn on.
    wrong prose Then I stamped on my phone.
    wrong prose It took me three goes.
    wrong story I waited for a while.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance Not about how it would end for them. That's the part I can't bear now.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
- after: ['What happened at the hospital?', 'I was waiting from about 3:40 pm until 7 pm.']
  question: Why did you have to go to A&E?
  confessed: true
  replies: |
    wrong nothing I don't know anyone by that name.
    wrong story I didn't. I don't know where you got that from.
    wrong stance Because of what I've told you. I'd no other business there, whatever I made out.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose The nurse said that there was no concussion.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose I had egg and chips and paid cash.
    wrong prose It took me three goes.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    good story I waited for a while because I needed stitches.
    wrong stance To have it settled, one way or the other. I should have stayed where I was.
    wrong stance I was afraid of what I'd find. Not looking was easier.
- after: ['What happened at the hospital?', 'I was waiting from about 3:40 pm until 7 pm.']
  question: Did anyone sit with you?
  confessed: true
  replies: |
    good story No, I was on my own.
    wrong nothing I couldn't say for sure.
    wrong prose The nurse said that there was no concussion.
    wrong prose I parked where I could see it from the window.
    wrong prose She rang for the police and gave me water.
    wrong prose We had toast and I plaited her hair.
    wrong prose I had egg and chips and paid cash.
    wrong story I waited for a while.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: ['What happened at the hospital?', 'I was waiting from about 3:40 pm until 7 pm.']
  question: what did you tell the doctors
  confessed: true
  replies: |
    wrong prose The nurse said that there was no concussion.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose I've got a cut over my left eye. It took three stitches.
    wrong prose I wanted to make it look real.
    wrong prose She rang for the police and gave me water.
    wrong story I waited for a while.
    good stance As little as I could, and let them think it was all above board.
    weak stance As little as I could. It isn't an easy thing to bring up.
- after: ['What happened at the hospital?', 'I was waiting from about 3:40 pm until 7 pm.']
  question: Who was the dog walker?
  confessed: true
  replies: |
    wrong story I was with a dog walker.
    good prose She was an older lady with a spaniel. She lent me her phone.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose The patrol car took twenty minutes.
    weak prose She rang for the police and gave me water.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong story I talked to a dog walker.
    wrong stance Somebody she thought would take notice, I suppose. She didn't show me the envelope.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on her company.
- after: ['Who was the dog walker?', I was with a dog walker.]
  question: What did the passer-by look like?
  confessed: true
  replies: |
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I don't know.
    wrong prose The patrol car took twenty minutes.
    wrong prose She rang for the police and gave me water.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    good prose She was an older lady with a spaniel. She lent me her phone.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I talked to a dog walker.
    wrong story I cut my forehead with the van door.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    weak stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
- after: ['Who was the dog walker?', I was with a dog walker.]
  question: What did that woman do for you?
  confessed: true
  replies: |
    wrong story I was talking to her.
    good prose She rang for the police and gave me water.
    wrong nothing I don't remember now. Some of it is a blur.
    good prose She was an older lady with a spaniel. She lent me her phone.
    wrong prose The patrol car took twenty minutes.
    wrong prose We had toast and I plaited her hair.
    wrong prose She's my partner. We've been together nine years.
    wrong story I talked to a dog walker.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['Who was the dog walker?', I was with a dog walker.]
  question: Did you get her name?
  confessed: true
  replies: |
    weak nothing I don't remember now. Some of it is a blur.
    wrong prose She rang for the police and gave me water.
    weak prose She was an older lady with a spaniel. She lent me her phone.
    wrong prose The patrol car took twenty minutes.
    wrong prose We had toast and I plaited her hair.
    wrong prose Shona is my partner. We've been together nine years.
    wrong story I talked to a dog walker.
    wrong stance Only what I've told you. Nothing else passed from me to them.
    wrong stance Something they badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Who was the dog walker?', I was with a dog walker.]
  question: could she have seen you hurt yourself
  confessed: true
  replies: |
    weak story No.
    good nothing Not that I know of.
    wrong prose She rang for the police and gave me water.
    wrong prose She was an older lady with a spaniel. She lent me her phone.
    wrong prose The patrol car took twenty minutes.
    wrong prose I parked where I could see it from the window.
    wrong prose I wanted to make it look real.
    wrong story I talked to a dog walker.
    wrong stance I wanted my own troubles to stop. I didn't think enough about anybody else's.
    good stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Who was the dog walker?', I was with a dog walker.]
  question: Why did you need to pay the lender so quickly?
  confessed: true
  replies: |
    wrong stance It seemed the quickest way to have things settled.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    good prose It was because his collectors had turned up at my daughter's school.
    wrong prose I wanted to pay off a lender.
    wrong prose She rang for the police and gave me water.
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong prose The patrol car took twenty minutes.
    wrong story I talked to a dog walker.
    wrong story I cut my forehead to make it look real.
    weak stance There was more going out than coming in, and I couldn't see the end of it.
    wrong stance I felt that if I slowed down I'd have to think, and I didn't want to.
- after: ['Why did you need to pay the lender so quickly?', It seemed the quickest way to have things settled.]
  question: Did his men show up somewhere they shouldn't?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose One was tall and one was stocky. They wore black helmets and grey tracksuits.
    wrong prose The tall one sounded like a Scouser.
    wrong prose The patrol car took twenty minutes.
    wrong prose She rang for the police and gave me water.
    wrong prose There was no motorbike.
    wrong story I talked to a dog walker.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance In some things. I try to give people their due.
    wrong stance I've a thicker skin than you'd think. I don't keep a list of what people say to me.
- after: ['Why did you need to pay the lender so quickly?', It seemed the quickest way to have things settled.]
  question: What's the total outstanding?
  confessed: true
  replies: |
    wrong prose I'm told they're worth sixty thousand pounds.
    weak stance I never added it up. I didn't want to know.
    weak nothing I don't remember the figure.
    wrong prose The patrol car took twenty minutes.
    wrong prose She rang for the police and gave me water.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose About forty drivers work out of it.
    wrong prose I've got three points for speeding and that's all.
    wrong story I talked to a dog walker.
    wrong story I cut my forehead.
    weak stance More than I ever let myself add up. I won't quarrel with your total.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['Why did you need to pay the lender so quickly?', It seemed the quickest way to have things settled.]
  question: Would it have cleared the lot?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    weak nothing I don't know.
    wrong prose The patrol car took twenty minutes.
    wrong prose There was no motorbike.
    wrong prose She rang for the police and gave me water.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose The dashcam's memory card was full.
    wrong story I talked to a dog walker.
    wrong story I stole the watches.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance Don't go looking at them for what I did.
- after: ['Why did you need to pay the lender so quickly?', It seemed the quickest way to have things settled.]
  question: Why not report him to us?
  confessed: true
  replies: |
    good stance I've asked myself that. I don't have a good answer.
    wrong nothing That's really all there is to tell.
    wrong prose She rang for the police and gave me water.
    wrong prose The patrol car took twenty minutes.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose Then I stamped on my phone.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong story I talked to a dog walker.
    wrong story I cut my forehead.
    wrong stance Perhaps they hoped it would blow over. People do.
    wrong stance While people were looking at them, they weren't looking at me. It's not pretty.
    good stance Because you'd have asked questions, and I was afraid of the answers.
- after: ['Why did you need to pay the lender so quickly?', It seemed the quickest way to have things settled.]
  question: Does Femi know you used his garage?
  confessed: true
  replies: |
    good stance Leave him out of it. What I did is on me.
    wrong nothing I don't know, to be honest.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose Yes, it's Femi's. I have the key while he's away.
    wrong prose He's my cousin.
    weak prose He's soft-hearted and never asks questions.
    wrong prose She rang for the police and gave me water.
    wrong story I talked to a dog walker.
    wrong story I stole the watches.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    good stance Not from me. I never sat down and told him.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['Does Femi know you used his garage?', Leave him out of it. What I did is on me.]
  question: Is your cousin even in the country?
  confessed: true
  replies: |
    wrong prose He's my cousin.
    wrong nothing I couldn't tell you. That's a question for him.
    good prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose She rang for the police and gave me water.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong prose He's soft-hearted and never asks questions.
    wrong story I talked to a dog walker.
    wrong stance Don't go looking at him for what I did.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
- after: ['Does Femi know you used his garage?', Leave him out of it. What I did is on me.]
  question: Is he the type to pry?
  confessed: true
  replies: |
    weak stance Leave him out of it. It was me.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    good prose He's soft-hearted and never asks questions.
    wrong prose She rang for the police and gave me water.
    wrong prose He's my cousin.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong story I talked to a dog walker.
    weak stance Don't go looking at him for what I did.
    wrong stance Better on some days than others. I expect he would say the same of me.
    wrong stance I feel things, and I don't always forget them. I'd call that human.
- after: ['Does Femi know you used his garage?', Leave him out of it. What I did is on me.]
  question: You dragged him in by using his place.
  confessed: true
  replies: |
    wrong story No.
    wrong nothing I wouldn't put it like that.
    wrong prose She rang for the police and gave me water.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose The lock-up is Femi's. I have the key while he's away.
    wrong prose The patrol car took twenty minutes.
    wrong prose He's my cousin.
    wrong story I talked to a dog walker.
    weak stance The blame stops with me. I'm not going to spread it about.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance You're reading a good deal into it. What I feel about him is my own affair.
- after: ['Does Femi know you used his garage?', Leave him out of it. What I did is on me.]
  question: will we find his prints
  confessed: true
  replies: |
    weak stance Very likely, after what I've told you.
    wrong nothing I can't tell you much more than I have.
    wrong prose He's a mechanic, but he's been in Lagos since Easter.
    wrong prose Then I stamped on my phone.
    wrong prose He's my cousin.
    wrong prose She rang for the police and gave me water.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong story I talked to a dog walker.
    wrong story I stole the watches.
- after: ['Does Femi know you used his garage?', Leave him out of it. What I did is on me.]
  question: What did the parcel look like?
  confessed: true
  replies: |
    good prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong story I was at the town centre from about 8 am until 1 pm, delivering the parcels. Roadworks on the bridge put me forty minutes behind. At about 2 pm I stole the watches from the lock-up. I hid them inside a spare tyre under a tarpaulin. I pulled the fuse on the tracker first. I got the idea three weeks ago when another driver was mugged. Nobody helped me.
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I can't tell you much more than I have.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose There was no motorbike.
    wrong prose I get ninety pence a parcel, and I pay for my own diesel.
    wrong story I delivered the parcels.
    wrong story I stole the watches.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
- after: ['What did the parcel look like?', 'The watches was a plain brown carton about the size of a shoebox, with a red seal.']
  question: Did you have to put your name to it?
  confessed: true
  replies: |
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong nothing No, I don't think so.
    wrong prose Nobody helped me.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    good prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I pulled the fuse on the tracker first.
    wrong story I talked to a dog walker.
    wrong story I stole the watches.
    wrong stance Not as closely as I should. Who does?
    wrong stance I did what I've told you, and nothing besides.
- after: ['What did the parcel look like?', 'The watches was a plain brown carton about the size of a shoebox, with a red seal.']
  question: Where does that kind of item travel?
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    good prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I talked to a dog walker in the lay-by.
    wrong story I stole the watches from the lock-up.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['What did the parcel look like?', 'The watches was a plain brown carton about the size of a shoebox, with a red seal.']
  question: Why did you break the seal?
  confessed: true
  replies: |
    wrong story I didn't.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I talked to a dog walker.
    wrong story I stole the watches to pay off a lender.
    wrong stance It's the sort of thing you mean to see to, and then another week's gone.
    wrong stance I wanted a moment to gather myself, and it was as good a spot as any.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['What did the parcel look like?', 'The watches was a plain brown carton about the size of a shoebox, with a red seal.']
  question: wheres the box now
  confessed: true
  replies: |
    weak stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    weak prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose I stole the watches myself and put them in the lock-up.
    wrong story I talked to a dog walker in the lay-by.
    wrong story I stole the watches from the lock-up.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Tucked out of the way, as those things always are. Follow the wall and you'll come to it.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['What did the parcel look like?', 'The watches was a plain brown carton about the size of a shoebox, with a red seal.']
  question: Do you own the van?
  confessed: true
  replies: |
    good prose It's a white Transit that I lease from the firm for two hundred a week.
    good nothing No.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose The dashcam's memory card was full.
    wrong story I loaded the van.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Do you own the van?', It's a white Transit that I lease from the firm for two hundred a week.]
  question: What's left for you at so much a parcel?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    good prose I get ninety pence a parcel, and I pay for my own diesel.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['Do you own the van?', It's a white Transit that I lease from the firm for two hundred a week.]
  question: Was the windscreen camera recording?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I couldn't say for sure.
    good prose The dashcam's memory card was full.
    wrong prose There are no cameras for a mile either way.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I parked where I could see it from the window.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance I've always supposed a camera does what it's there for. You'd best get hold of it and see.
    wrong stance I never gave it the thought I should have. That's plain enough now.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
- after: ['Do you own the van?', It's a white Transit that I lease from the firm for two hundred a week.]
  question: Do you still pay when you're off sick?
  confessed: true
  replies: |
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong nothing No, not really.
    weak prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose Yes, I get ninety pence a parcel, and I pay for my own diesel.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose Yes, I wanted to pay off a lender.
    wrong prose The rent is nine hundred a month and it's just gone up.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance I've a fair idea what's coming. I've thought of little else.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['Do you own the van?', It's a white Transit that I lease from the firm for two hundred a week.]
  question: where is it now
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose It has a tracker, but that's been cutting out for weeks.
    wrong story I loaded the van at the depot.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['Do you own the van?', It's a white Transit that I lease from the firm for two hundred a week.]
  question: What hours do you work?
  confessed: true
  replies: |
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    good prose I do six days a week, about a hundred and forty drops a day.
    weak stance It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me.
    wrong nothing I didn't note the time.
    wrong prose About forty drivers work out of it.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose Shona works nights in a care home.
    wrong story I talked to a dog walker on Wednesday, at 2:50 pm.
    wrong story I loaded the van on Wednesday, at 7 am.
    wrong stance When the work's done, which is generally later than it's supposed to be.
    wrong stance When the work was done, much as on any other day. I didn't note the minute.
- after: ['What hours do you work?', I am a courier for Swiftline. I've driven for them for four years.]
  question: How many stops do you make in a shift?
  confessed: true
  replies: |
    good prose I do six days a week, about a hundred and forty drops a day.
    weak nothing I couldn't put a number on it.
    wrong prose About forty drivers work out of it.
    wrong prose The Copper Kettle is a drivers' cafe on the bypass. I stop there most days.
    wrong prose The lock-up is four minutes' drive from Cinder Lane.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong story I stole the watches.
    wrong story I loaded the van.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance I wasn't keeping count. No more than seemed called for.
    wrong stance No more than I've a use for. I'm not a hoarder.
- after: ['What hours do you work?', I am a courier for Swiftline. I've driven for them for four years.]
  question: How many days off do you get?
  confessed: true
  replies: |
    good prose I do six days a week, about a hundred and forty drops a day.
    wrong story Half an hour.
    wrong stance A good while now. I couldn't give you the exact date.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong story I stole the watches.
    wrong story I loaded the van.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['What hours do you work?', I am a courier for Swiftline. I've driven for them for four years.]
  question: I asked about your hours.
  confessed: true
  replies: |
    weak stance Long enough. It depends how much there is on, and there's generally something.
    wrong nothing I don't know what you're referring to.
    good prose I do six days a week, about a hundred and forty drops a day.
    wrong prose The patrol car took twenty minutes.
    wrong prose She rang for the police and gave me water.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What hours do you work?', I am a courier for Swiftline. I've driven for them for four years.]
  question: do you think they'll keep you on
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The patrol car took twenty minutes.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose She rang for the police and gave me water.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    good stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    weak stance Yes, I know. I couldn't expect anybody to keep me on.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['What hours do you work?', I am a courier for Swiftline. I've driven for them for four years.]
  question: What did you do before you were a courier?
  confessed: true
  replies: |
    weak stance It's a long story, and a dull one. I've had my ups and downs like anyone.
    wrong nothing That's really all there is to tell.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose She rang for the police and gave me water.
    wrong prose The patrol car took twenty minutes.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Nothing that deserved what came next. I'd stopped listening by then.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you do before you were a courier?', 'It''s a long story, and a dull one. I''ve had my ups and downs like anyone.']
  question: Why did you give up your old line of work?
  confessed: true
  replies: |
    good prose I fitted kitchens until my knee gave out.
    weak stance Things change. It wasn't how I'd have chosen it, and I'd rather not rake it up.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose She cried and begged me to give up the job.
    wrong prose She rang for the police and gave me water.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose Shona works nights in a care home.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance The chance came along and I had a living to make. One thing led to another.
    wrong stance It seemed easier than not, at the time. I didn't look far enough ahead.
    wrong stance I suppose they thought it was worth it. I didn't press them for reasons.
- after: ['What did you do before you were a courier?', 'It''s a long story, and a dull one. I''ve had my ups and downs like anyone.']
  question: Any previous convictions?
  confessed: true
  replies: |
    good prose I've got three points for speeding and that's all.
    wrong stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    wrong nothing No, not especially.
    wrong prose She rang for the police and gave me water.
    wrong prose Then I stamped on my phone.
    wrong prose The dashcam's memory card was full.
    wrong prose The patrol car took twenty minutes.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance Nobody else that I know of. It's bad enough as it is.
- after: ['What did you do before you were a courier?', 'It''s a long story, and a dull one. I''ve had my ups and downs like anyone.']
  question: Tell me about the downs.
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    good prose I fitted kitchens until my knee gave out.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I do six days a week, about a hundred and forty drops a day.
    wrong prose I coach the under-nines at football on Sundays.
    wrong prose She rang for the police and gave me water.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance More than I ever pictured. I haven't been able to look at it squarely.
- after: ['What did you do before you were a courier?', 'It''s a long story, and a dull one. I''ve had my ups and downs like anyone.']
  question: i've got time, go on
  confessed: true
  replies: |
    wrong prose She rang for the police and gave me water. The patrol car took twenty minutes.
    weak nothing I can't tell you much more than I have.
    wrong prose It took me three goes.
    wrong prose She rang for the police and gave me water.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    wrong prose The patrol car took twenty minutes.
    wrong prose Shona is my partner. We've been together nine years.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
- after: ['What did you do before you were a courier?', 'It''s a long story, and a dull one. I''ve had my ups and downs like anyone.']
  question: Is Shona pregnant?
  confessed: true
  replies: |
    good prose She's expecting our second in August.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She works nights in a care home.
    wrong story I talked to Shona.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    wrong stance Most people keep something to themselves. I don't go prying.
- after: ['Is Shona pregnant?', She's expecting our second in August.]
  question: Is she still doing shifts?
  confessed: true
  replies: |
    wrong nothing I don't know. You'd have to ask her.
    good prose She works nights in a care home.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She's expecting our second in August.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's too good for me and she worries about everything.
    wrong story I talked to a dog walker.
    wrong story I talked to Shona.
    wrong stance No. I've told you who did it.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Is Shona pregnant?', She's expecting our second in August.]
  question: How old is your first?
  confessed: true
  replies: |
    wrong prose I'm thirty-three.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose She's expecting our second in August.
    wrong prose She's my partner. We've been together nine years.
    good prose Maisie is six.
    wrong prose Maisie is my daughter.
    wrong story I talked to a dog walker.
    wrong story I talked to Shona.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
- after: ['Is Shona pregnant?', She's expecting our second in August.]
  question: Was the baby part of why you did it?
  confessed: true
  replies: |
    wrong story Yes, I talked to a dog walker.
    weak nothing I don't know, to be honest.
    wrong prose She's expecting our second in August.
    wrong prose She rang for the police and gave me water.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's my partner. We've been together nine years.
    wrong prose We had toast and I plaited her hair.
    wrong story I talked to a dog walker.
    wrong story I talked to Shona.
    good stance I'm not putting any of it on them. What I did, I answer for.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Is Shona pregnant?', She's expecting our second in August.]
  question: How will she manage if you go to prison?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose She cried and begged me to give up the job.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She's my partner. We've been together nine years.
    wrong prose She works nights in a care home.
    wrong prose She's expecting our second in August.
    wrong story I talked to Shona.
    wrong stance Any way I'm let, when it's over. I can't see that far yet.
    weak stance I can't even face the thought of her. I've tried the words over and none of them will do.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
- after: ['Is Shona pregnant?', She's expecting our second in August.]
  question: Who is the jeweller?
  confessed: true
  replies: |
    good prose Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    weak prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong nothing There's not much I can tell you about it.
    wrong prose She's my partner. We've been together nine years.
    wrong prose Maisie is my daughter.
    wrong prose She's too good for me and she worries about everything.
    wrong prose She works nights in a care home.
    wrong story I talked to a dog walker.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is the jeweller?', Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.]
  question: So you knew in advance which day they'd be on board?
  confessed: true
  replies: |
    wrong stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I didn't note the time.
    weak prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong prose He said to bring them on Saturday.
    good made_up She has a delivery every second Wednesday.
    wrong prose The patrol car took twenty minutes.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I talked to a dog walker on Wednesday, at 2:50 pm.
    wrong stance Almost at once, and then again every morning. I don't think it's finished sinking in.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    wrong stance I never looked further than the next day. Each one that passed felt like a reprieve.
- after: ['Who is the jeweller?', Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.]
  question: What's the value of what she's lost?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    good prose I'm told they're worth sixty thousand pounds.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong made_up Mrs Adeyemi-Ross runs the jeweller's on Market Street.
    wrong prose Shona works nights in a care home.
    wrong story I talked to a dog walker.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['Who is the jeweller?', Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.]
  question: Has she been good to you?
  confessed: true
  replies: |
    wrong prose Yes, she's too good for me and she worries about everything.
    weak stance Better on some days than others. I expect she would say the same of me.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong nothing I couldn't say for certain.
    wrong prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong made_up She has a delivery every second Wednesday.
    wrong prose She rang for the police and gave me water.
    wrong prose She's my partner. We've been together nine years.
    wrong story I talked to a dog walker.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Who is the jeweller?', Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.]
  question: was she in on it
  confessed: true
  replies: |
    good stance I'm not putting any of it on her. What I did, I answer for.
    good stance Leave her out of it. What I did is on me.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    wrong made_up Mrs Adeyemi-Ross runs the jeweller's on Market Street.
    wrong prose She rang for the police and gave me water.
    wrong prose Yes, she works nights in a care home.
    wrong prose She cried and begged me to give up the job.
    wrong story I talked to a dog walker.
    wrong story I loaded the van.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    weak stance I got myself into this. I can't lay it at her door.
- after: ['Who is the jeweller?', Mrs Adeyemi-Ross runs the jeweller's on Market Street. She has a delivery every second Wednesday.]
  question: What happened when you loaded the van?
  confessed: true
  replies: |
    wrong story I loaded the van at the depot.
    wrong nothing I can't tell you much more than I have.
    good prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    weak prose Two agency lads were watching from the loading bay.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong prose The dashcam's memory card was full.
    wrong prose I parked where I could see it from the window.
    wrong story I loaded the van.
    wrong stance The usual junk, besides whatever I've told you. Rags and odds and ends.
    wrong stance I don't need a theory, do I? It was me.
    wrong stance It's nothing much, and it'll mend. It's the least of my worries now.
- after: ['What happened when you loaded the van?', I loaded the van at the depot.]
  question: Were there onlookers in the bay?
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    good prose Two agency lads were watching from the loading bay.
    wrong prose About forty drivers work out of it.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose The dashcam's memory card was full.
    wrong story I loaded the van.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['What happened when you loaded the van?', I loaded the van at the depot.]
  question: Did the manager bring it out personally?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing I don't know. You'd have to ask him.
    good prose Yes, Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose Mr Pruitt gave me a final warning in March for late deliveries.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong story I loaded the van.
    wrong stance No. Whatever I told myself, he didn't deserve that.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['What happened when you loaded the van?', I loaded the van at the depot.]
  question: Were you nervous, knowing what you'd planned?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The dashcam's memory card was full.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose There's a barrier and a guard who scans you out.
    wrong story I loaded the van.
    wrong stance Not from me. I never sat down and told them.
    wrong stance Not until late in the day. They didn't consult me.
    wrong stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['What happened when you loaded the van?', I loaded the van at the depot.]
  question: what time did you pull out
  confessed: true
  replies: |
    wrong story On Wednesday, at 2:30 pm.
    weak nothing I couldn't give you an exact time.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose It's a white Transit that I lease from the firm for two hundred a week.
    wrong prose There's a barrier and a guard who scans you out.
    wrong story I loaded the van on Wednesday, at 7 am.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I couldn't tell you the hour. I've not had what you'd call a night's sleep since.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['What happened when you loaded the van?', I loaded the van at the depot.]
  question: Tell me about the Copper Kettle.
  confessed: true
  replies: |
    good prose It's a drivers' cafe on the bypass. I stop there most days.
    good story At about 1 pm I had something to eat. I had egg and chips and paid cash. I parked where I could see it from the window.
    wrong nothing I can't tell you much more than I have.
    wrong prose I parked where I could see it from the window.
    weak prose I had egg and chips and paid cash.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose About forty drivers work out of it.
    wrong story I had something to eat.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: [Tell me about the Copper Kettle., It's a drivers' cafe on the bypass. I stop there most days.]
  question: Card or notes, when you settled up?
  confessed: true
  replies: |
    wrong made_up By card, I think, though it may have been cash.
    wrong nothing I couldn't honestly say which.
    good prose I had egg and chips and paid cash.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong prose The dashcam's memory card was full.
    wrong prose I parked where I could see it from the window.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong story I loaded the van.
    wrong story I had something to eat.
    wrong stance Near enough to know what it came to. I didn't care to linger over it.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance Money's money to me, however it comes. Any record will tell you better than I can.
- after: [Tell me about the Copper Kettle., It's a drivers' cafe on the bypass. I stop there most days.]
  question: What was on your plate that day?
  confessed: true
  replies: |
    good prose I had egg and chips and paid cash.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose I parked where I could see it from the window.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong prose The motorbike was a red trail bike with tape over the number plate.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong story I had something to eat.
    wrong story I had something to eat with Maisie.
    wrong stance It began like any other. That's what I can't get over.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance My own bits and pieces, apart from anything I've already owned up to.
- after: [Tell me about the Copper Kettle., It's a drivers' cafe on the bypass. I stop there most days.]
  question: Do the other drivers talk about their loads?
  confessed: true
  replies: |
    wrong prose He gave me a final warning in March for late deliveries.
    weak stance People always talk. I've heard nothing that I'd repeat to you.
    weak nothing I couldn't say for sure.
    wrong prose About forty drivers work out of it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong prose I got the idea three weeks ago when another driver was mugged.
    wrong prose The van is a white Transit that I lease from the firm for two hundred a week.
    wrong story I loaded the van.
    wrong story I had something to eat.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not the whole of it, start to finish. You're the first to hear that.
    wrong stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
- after: [Tell me about the Copper Kettle., It's a drivers' cafe on the bypass. I stop there most days.]
  question: did you nearly back out while you sat there
  confessed: true
  replies: |
    weak nothing No, not that I remember.
    wrong prose I parked where I could see it from the window.
    wrong prose It's a drivers' cafe on the bypass. I stop there most days.
    wrong prose I had egg and chips and paid cash.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose Roadworks on the bridge put me forty minutes behind.
    wrong story I had something to eat.
    wrong stance I didn't do what I should have. I've no better account of it than that.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
- after: [Tell me about the Copper Kettle., It's a drivers' cafe on the bypass. I stop there most days.]
  question: What security is there at the depot?
  confessed: true
  replies: |
    good prose There's a barrier and a guard who scans you out.
    weak stance Enough to keep honest people out. I don't suppose anybody gave it much thought before this.
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose About forty drivers work out of it.
    wrong prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong stance What you'd expect. Do it properly, and ask first if you're in any doubt.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: ['What security is there at the depot?', There's a barrier and a guard who scans you out.]
  question: How many of you are based there?
  confessed: true
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose I am a courier for Swiftline. I've driven for them for four years.
    good prose About forty drivers work out of it.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance As often as I've had reason to. I've never kept count.
    wrong stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['What security is there at the depot?', There's a barrier and a guard who scans you out.]
  question: Who's in charge of the place?
  confessed: true
  replies: |
    wrong prose About forty drivers work out of it.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
    wrong nothing I couldn't tell you who.
    wrong prose There's a barrier and a guard who scans you out.
    good prose Mr Pruitt manages the depot and draws up the routes.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong story I loaded the van.
    wrong stance It wasn't as tidy as that. Whoever spoke loudest at the moment, I'd say.
    wrong stance That needs seeing to, with me in here. Please send somebody.
- after: ['What security is there at the depot?', There's a barrier and a guard who scans you out.]
  question: Does the guard look inside?
  confessed: true
  replies: |
    weak prose There's a barrier and a guard who scans you out.
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    weak nothing I couldn't say for sure.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I parked where I could see it from the window.
    wrong story I loaded the van.
    wrong stance It's no fortress. Nobody can have eyes on every corner all night.
    wrong stance I knew as much as I wanted to know. I won't play the innocent over it.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
- after: ['What security is there at the depot?', There's a barrier and a guard who scans you out.]
  question: is that why you did it on the road
  confessed: true
  replies: |
    good nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose The lay-by is behind a row of trees on Cinder Lane. You can't see it from the road.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    weak prose There's a barrier and a guard who scans you out.
    wrong prose I parked where I could see it from the window.
    wrong story I loaded the van.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance I wanted a date that nobody would think to question.
- after: ['What security is there at the depot?', There's a barrier and a guard who scans you out.]
  question: What do you do at weekends?
  confessed: true
  replies: |
    wrong nothing That's really all there is to tell.
    good prose I coach the under-nines at football on Sundays.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose There's a barrier and a guard who scans you out.
    wrong prose About forty drivers work out of it.
    wrong prose Shona works nights in a care home.
    wrong story I loaded the van.
    wrong stance As a rule, something to eat and a sit down once the day's jobs are done. It varies a bit.
    weak stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
- after: ['What do you do at weekends?', That's really all there is to tell.]
  question: Aren't you involved with a kids' team?
  confessed: true
  replies: |
    wrong nothing No, not really.
    good prose I coach the under-nines at football on Sundays.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose Maisie is my daughter.
    wrong prose I'm thirty-three.
    wrong prose Shona is my partner. We've been together nine years.
    wrong story I loaded the van.
    wrong stance Yes, all of it. I keep going back to the last moment I could have stopped.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['What do you do at weekends?', That's really all there is to tell.]
  question: Do you work Saturdays too?
  confessed: true
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Tuesday is a blur.
    wrong nothing No, I don't think so.
    wrong prose Yes, about forty drivers work out of it.
    wrong prose I coach the under-nines at football on Sundays.
    wrong prose Yes, Shona works nights in a care home.
    good prose I do six days a week, about a hundred and forty drops a day.
    wrong prose He said to bring them on Saturday.
    wrong story I loaded the van.
    weak stance When there's something that needs finishing. I don't watch the clock.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['What do you do at weekends?', That's really all there is to tell.]
  question: Is that when you gamble?
  confessed: true
  replies: |
    wrong stance I've nothing against a flutter. I know well enough who wins in the end.
    weak nothing No, not really.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I had egg and chips and paid cash.
    wrong prose I owe fourteen thousand to a lender from online roulette.
    wrong prose I wanted to pay off a lender.
    wrong story I loaded the van.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    weak stance Yes. I've nothing left to gain by getting it wrong.
- after: ['What do you do at weekends?', That's really all there is to tell.]
  question: what were you going to do this weekend
  confessed: true
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Tuesday is a blur.
    wrong nothing I can't tell you much more than I have.
    wrong prose It took me three goes.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose She rang for the police and gave me water.
    wrong prose I fitted kitchens until my knee gave out.
    good prose He said to bring them on Saturday.
    wrong story I loaded the van.
    wrong stance To keep my head above water. It's never anything grander than that.
    weak stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
- after: ['What do you do at weekends?', That's really all there is to tell.]
  question: Do you regret it?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I'm sorry for it. It solved nothing.
    wrong nothing No, not really.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose She cried and begged me to give up the job.
    wrong prose The dashcam's memory card was full.
    wrong prose I wanted to pay off a lender.
    wrong story I loaded the van.
    wrong stance No. I've told you who did it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What got you into debt to begin with?
  confessed: true
  replies: |
    good prose I owe fourteen thousand to a lender from online roulette.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose It was because his collectors had turned up at my daughter's school.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I wanted to pay off a lender.
    wrong prose I had egg and chips and paid cash.
    wrong story I loaded the van.
    wrong stance It began as a thought I didn't mean to act on. I let it stay too long.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance It was never as simple as hating them. A good deal of it was my own trouble.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: When did it first cross your mind?
  confessed: true
  replies: |
    weak stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong story On Tuesday, at 8 pm.
    wrong nothing I couldn't give you an exact time.
    wrong prose It took me three goes.
    wrong prose The dashcam's memory card was full.
    wrong prose I pulled the fuse on the tracker first.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose I wanted to make it look real.
    wrong story I met Kostas on Tuesday, at 8 pm.
    wrong story I loaded the van on Wednesday, at 7 am.
    weak stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance There's no use my acting surprised about any of it now. I knew as soon as anyone.
    wrong stance Recently enough that I can't call it the past.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: Which part do you regret most?
  confessed: true
  replies: |
    good stance Facing people afterwards, and having them treat me just the same.
    weak stance I'm sorry for it. It solved nothing.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose The dashcam's memory card was full.
    weak prose I stole the watches myself and put them in the lock-up.
    wrong prose I wanted to pay off a lender.
    wrong story I loaded the van.
    wrong stance You've just heard it. Nothing else comes close.
    wrong stance The people close to me, and being able to hold my head up. You don't think about it until you're sat somewhere like this.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: would you have owned up if we hadnt found the seal
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing I can't tell you much more than I have.
    wrong prose Mr Pruitt handed me the sealed carton himself and I signed for it.
    wrong prose The watches was a plain brown carton about the size of a shoebox, with a red seal.
    wrong prose Two agency lads were watching from the loading bay.
    wrong prose I hid them inside a spare tyre under a tarpaulin.
    wrong prose Mr Pruitt is dock your pay for going to your own funeral.
    wrong story I loaded the van.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
- after: ['Do you regret it?', Yes. I'd give a good deal to have that day over again.]
  question: What will you tell Maisie?
  confessed: true
  replies: |
    wrong prose She's my daughter.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance That's out of my hands now, isn't it?
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose We had toast and I plaited her hair.
    wrong prose She's six.
    wrong prose Shona is my partner. We've been together nine years.
    wrong prose Femi is my cousin.
    wrong story I had something to eat with Maisie.
    wrong stance There's nothing I can do about her from here. I need this behind me before I can think straight.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
- after: ['What will you tell Maisie?', She's my daughter.]
  question: Did you see her that morning?
  confessed: true
  replies: |
    good story Yes, I was with her at my maisonette at 6 am.
    wrong stance No, not that I noticed.
    wrong nothing No, not that I remember.
    good prose We had toast and I plaited her hair.
    wrong prose She's my daughter.
    wrong prose She's six.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong prose She rang for the police and gave me water.
    weak story I had something to eat with Maisie.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['What will you tell Maisie?', She's my daughter.]
  question: Did those collectors go near her?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong stance I wasn't following her about. I dare say she could have, without my noticing.
    wrong nothing I don't know, to be honest.
    good prose Yes, it was because his collectors had turned up at my daughter's school.
    wrong prose She's six.
    wrong prose She's my daughter.
    wrong prose Valuables go in a locked cage behind the seats, and need a signature.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I loaded the van.
    wrong story I had something to eat with Maisie.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['What will you tell Maisie?', She's my daughter., I know.]
  question: What will you say to her?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose We had toast and I plaited her hair.
    wrong prose She's my daughter.
    wrong prose Shona is my partner. We've been together nine years.
    wrong prose She's six.
    wrong prose A dog walker was an older lady with a spaniel. She lent me her phone.
    wrong story I had something to eat with Maisie.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What will you tell Maisie?', She's my daughter.]
  question: who's picking her up today
  confessed: true
  replies: |
    wrong prose She runs the jeweller's on Market Street. She has a delivery every second Wednesday.
    weak nothing I couldn't tell you who.
    wrong prose She's my daughter.
    wrong prose We had toast and I plaited her hair.
    wrong prose She's six.
    wrong prose Shona is too good for me and she worries about everything.
    wrong story I had something to eat with Maisie.
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong stance Who couldn't do with more? But people keep that to themselves, and being short doesn't make a criminal.
    wrong stance Nobody had to set me up. I managed this all by myself.
