version: 1
title: Murder at the Waxworks
interview: 1934-09-09 10:00
checks: 9

briefing:
  text: >
    Ptolemy Grimshaw, owner of the waxworks at Saltmouth, was killed in his own Chamber of Horrors
    last night, Saturday, September 8th 1934, between 10:00 and 10:30 pm. At six he had told his
    staff that he was selling up. The doors were bolted, and four people live on the premises: Isolde
    Marchant, who keeps the books; Emeric Vasko, the modeller; Wilf Rudge, the barker; and Dorcas
    Tuppen, the wardrobe mistress. They come in two pairs, and each swears to the other, so question
    them apart. A constable found the body, and has let nobody near it. For your ears only: Grimshaw
    was strangled with a rope, which is missing. None of the four has been told how he died. Keep it
    that way, and let them talk about him.
  establishes:
    - {event: murder, shows: [action, theme, place, time]}

suspects:
  isolde:
    name: Isolde Marchant
    gender: female
    home: waxworks
    synonyms: [the bookkeeper, the cashier]
    persona:
      like: charming
      description: Once sawn in half twice nightly, and still plays to the gallery.
      address: [Inspector]
      entrance: Do sit down, Inspector. I've been sawn in half by experts, so I doubt you'll hurt.
      pet_subject:
        name: the halls
        words: [stage, magician, theatre, conjuror]
        remarks:
          - I once vanished before the King of Spain, you know.
          - On the halls we always said that the audience looks where it's told.
    calls: {trunk: my trunk, isolde-room: my bedroom}
    facts:
      age: I'm forty-four, and thirty-five in a kind light.
      job: I keep the books, and I sit in the ticket booth.
      duties: I sell the tickets, count the takings and tell the creditors that he's out.
      residence: I have a room on the second floor, over the entrance.
      past: >
        I was a conjuror's assistant for fifteen years. I came here when I stopped fitting the box.
      family: I had a husband, the Great Marchant. His last trick was to disappear.
      hobbies: Cribbage, and reading the notices of people I used to know.
      record: I was fined five shillings once, for keeping doves in a boarding house.
      smoking: I smoke cigarettes, when somebody else is buying.
      health: I'm as strong as a horse. You have to be, to fold up small.
      wages: I get three pounds a week and my room.
      debts: I owe my dressmaker, but so does every woman of spirit.
      romance: There's nobody, Inspector. Emeric and I only play cards.
      future: I suppose I shall try the halls again, as somebody's mother.
      savings:
        truth: I lent him nine hundred pounds, all I had, and he meant to keep every penny of it.
        cover: My savings are in the bank. I never invested or lent a penny here.
      stage: I was on the stage for fifteen years, being sawn in half twice nightly.
      books: The books are in perfect order, and they show a loss on every page.
      earrings: My earrings are paste, from my days on the halls.
      hairpins: I shed hairpins wherever I go.
      loan:
        truth: I lent him the money five years ago, to mend the roof.
        secret: true
      receipt:
        truth: I never got a receipt for the loan, only a handshake.
        secret: true
    knows:
      grimshaw:
        relationship: He was my employer for nine years. We called each other by our surnames.
        opinion: He was a dreadful old fraud, and I was rather fond of him.
        quarrel: We bickered over the bills every Friday.
        demeanour: He was very pleased with himself yesterday. He hummed.
        enemies: >
          He owed money all over town, but none of those people can walk through a bolted door.
      emeric:
        relationship: He's my colleague, and my opponent at cribbage.
        opinion: He's a genius, poor lamb, and nobody has noticed.
        motive: >
          Emeric's figures are his children, and they were to be melted down. He went quite white.
      wilf:
        relationship: He shouts them in, and I take their sixpences.
        opinion: He's all noise. I shouldn't leave him alone with a cash box, though.
        motive: Wilf shouted that he'd see the old man in a glass case. But then he shouts everything.
      dorcas:
        relationship: We share a landing and a bathroom.
        opinion: She's a mouse. I've often wondered what goes on inside a mouse.
        engagement: She's been engaged to him since before the war. She showed me the card once.
        motive: Dorcas has been here thirty-one years, and she has nowhere else to go.
      trunk:
        access: Nobody can open my trunk but me. It has a trick lock.
      hamper:
        access: Dorcas keeps her hamper padlocked. She wouldn't lend me the key for a minute.
      chest:
        access: Emeric keeps his chest locked, and the only key is on his watch chain.
      sale:
        opinion: I thought it was a shabby way to tell us. He didn't even offer us a chair.
    asides:
      - He'd have loved the publicity, you know. There's a queue outside already.
      - And in the Chamber of Horrors, of all places. He always did know how to dress a scene.
      - I keep thinking of his cigar. He'd saved one all summer for the day he sold up.
      - The old man went down there alone every night at ten. We could have set a watch by it.

  emeric:
    name: Emeric Vasko
    gender: male
    home: waxworks
    synonyms: [the modeller, the sculptor]
    persona:
      like: precise
      description: A sculptor from Budapest, who studies every face as if he had to copy it.
      address: [Inspector]
      entrance: Good morning. Your left ear is lower than your right. Forgive me, it is a habit.
      pet_subject:
        name: faces
        words: [wax, sculpture, portrait, likeness]
        remarks:
          - No face is the same on both sides.
          - Each hair is put in singly, with a hot needle.
    calls: {chest: my tool chest, emeric-room: my bedroom, workshop: my workshop}
    facts:
      age: I am fifty-eight.
      job: I am the modeller. Every figure in this building is my work.
      duties: I make the heads and hands, and I repair what the public has poked.
      residence: I have a room behind the workshop.
      past: >
        I won a gold medal at the academy, at home. I came to this country in 1920, with one suitcase.
      family: I am a widower. My wife Katalin died twelve years ago.
      hobbies: I play cribbage. It is the only English thing that I have understood.
      record: I have never been in trouble with the police, in any country.
      smoking: I do not smoke. One does not, among wax.
      health: My eyes are tired, but my hands are as strong as ever.
      wages: I am paid four pounds a week, and I buy my own glass eyes.
      debts: I owe nothing to anyone.
      romance: I have been married once, and it was sufficient for a lifetime.
      future: There is a firm in the north that makes dummies for shop windows. I shall write to them.
      coat: I have one coat, a brown one with horn buttons.
      figures: One figure takes me three months to make.
      reaction: I did turn white when he said that the figures would be melted.
    knows:
      grimshaw:
        relationship: He was my employer for fourteen years.
        opinion: He could not tell a portrait from a pudding, but he left me in peace.
        quarrel: I asked him to spare the figures, and he said no. I would not call that a quarrel.
        demeanour: He was cheerful yesterday. It did not suit his face.
        enemies: He was disliked by many, and known well by only the four of us.
      isolde:
        relationship: She is my colleague. We play cribbage on most evenings.
        opinion: She has excellent bones, and she is cleverer than she pretends.
        motive: >
          Mrs Marchant asked him at the meeting what would become of her money. I do not know what money.
      wilf:
        relationship: He is my colleague. I used his jaw for one of the murderers.
        opinion: He is loud, but he carries the figures as if they were babies.
        motive: Mr Rudge made a threat at the meeting, and we all heard it.
      dorcas:
        relationship: She dresses what I make.
        opinion: She sews the seams that nobody will see. I respect that.
        motive: Miss Tuppen looked at him for thirty years as a dog looks at a door.
      beauty:
        model:
          truth: She has the face of my wife. I have no photograph, so it is the only likeness left.
          cover: Nobody was the model for her. She is a figure like any other.
      chest:
        access: Nobody opens my tool chest but me. I keep it locked, and I have the only key.
      trunk:
        access: Her trunk has a trick lock. I tried for an hour once, and only she can open it.
      sale:
        opinion: It is fourteen years of my work, and it was to be made into candles.
    asides:
      - I should like to take a cast of his face, when you have finished with it.
      - He lay all that time among my murderers. I find that I cannot stop thinking of it.
      - He always kept the gas low down there, to save money. One could stand among the figures unseen.
      - I made a head of him once. He had it melted, because it was too like.

  wilf:
    name: Wilf Rudge
    gender: male
    home: waxworks
    synonyms: [the barker, the doorman]
    persona:
      like: hostile
      description: An old fairground boxer with a voice that carries to the end of the pier.
      address: [guv]
      patience: 8
      entrance: I know what I said to him, and I know how it looks. Get on with it.
      pet_subject:
        name: boxing
        words: [boxing, fight, ring, fairground]
        remarks:
          - I went nine rounds with the Bermondsey Blacksmith once.
          - You learn to watch a man's feet, in the booths.
    calls: {wilf-room: my bedroom}
    facts:
      age: I'm forty-nine.
      job: I'm the barker. I stand outside in a top hat and shout.
      duties: I get them in, I show them round, and I bolt the doors at nine.
      residence: I've got a room in the basement, next to the boiler.
      past: I boxed in the fairground booths for twenty years, all comers.
      family: I've a daughter in a sanatorium down the coast. It's her chest.
      hobbies: I go to the dogs, and so does my money.
      record: I did three months for hitting a bailiff. You'd have found that out anyway.
      smoking: I smoke a pipe, out in the yard. It's not allowed indoors.
      health: I've a bad ear and two bad knuckles.
      wages: It's two pounds a week, and he was five weeks behind with it.
      romance: With this face? Dorcas feeds me, that's all.
      future: I'll be back on the fairs, holding the bucket for some youngster.
      debts:
        truth: I owe the sanatorium thirty pounds, and they want it by Friday.
        cover: I don't owe anybody anything.
      threat: I told Grimshaw that I'd see him in a glass case.
      daughter: My daughter is eleven, and she's been in the sanatorium since Easter.
      arrears: Grimshaw owed me ten pounds in back pay.
    knows:
      grimshaw:
        relationship: He was the guv'nor. I worked for him six years.
        opinion: He was as mean as cat's meat, and I won't say different because he's dead.
        quarrel: I had a row with him at the meeting, over my back pay. Everybody heard it.
        demeanour: He was grinning like a dog all day.
        enemies: Anyone he ever owed money to. You'd need a bigger room.
      isolde:
        relationship: She does the tickets. She calls me her foghorn.
        opinion: She's a good sort, but you never see both her hands at once.
        savings: She lent the guv'nor all her savings. I heard her say so, through the office door.
        motive: Isolde was in his office on Friday, calling him a thief. Ask her about her savings.
      emeric:
        relationship: He makes them, and I carry them about for him.
        opinion: He gives me the creeps. He's never done me any harm, mind.
        motive: Emeric says good night to that Sleeping Beauty. Ask him who the model was.
      dorcas:
        relationship: She gives me my supper on Saturdays, and darns my socks.
        opinion: She's the only decent soul in the building.
        motive: Dorcas had some idea that he'd marry her one day. Ask her about her engagement.
      beauty:
        model: The model was his dead wife. He told me so one Christmas, in drink.
      doors:
        security: I bolted them myself at nine, front and back. They were still bolted at midnight.
      chest:
        access: He keeps that chest locked, and he has the only key. I've never once seen it open.
      hamper:
        access: She keeps that hamper padlocked, and wears the only key round her neck.
      trunk:
        access: That trunk's got a trick lock. Nobody can open it but her.
      sale:
        opinion: A week's notice, after six years. I told him what I thought of it.
    asides:
      - If I'd done it, I'd have done it at six o'clock, with everybody looking.
      - Twelve murderers in that room, and not one of them any use as a witness.
      - He'd the contract in his breast pocket all day. He kept patting it.
      - He was no weakling, you know. He must have had his back turned.

  dorcas:
    name: Dorcas Tuppen
    gender: female
    home: waxworks
    synonyms: [the wardrobe mistress, the seamstress]
    persona:
      like: nervous
      description: A small grey seamstress who talks to the figures while she dresses them.
      address: [sir]
      suggestibility: 0
      entrance: >
        I've brought my mending, sir. I hope that's allowed. I don't know what to do with my hands.
      pet_subject:
        name: moths
        words: [moth, camphor, sewing, costume]
        remarks:
          - The moth has got into Henry the Eighth again.
          - You can't get proper camphor nowadays.
    calls: {hamper: my hamper, dorcas-room: my bedroom}
    facts:
      age: I'm fifty-six.
      job: I'm the wardrobe mistress. I make all the costumes.
      duties: I dress the figures, and brush them, and do their hair on Mondays.
      residence: I have the little room on the second floor, at the back.
      past: >
        I came here from the orphanage laundry, thirty-one years ago. I've never worked anywhere
        else.
      family: I haven't anybody. I think of the figures as family, rather.
      hobbies: I go to chapel, and I do jigsaws.
      record: Oh no. I've never so much as had a library fine.
      smoking: I've never smoked.
      health: I'm stronger than I look. It's all that lifting of kings.
      wages: I get thirty shillings a week. I never liked to ask for more.
      debts: I don't owe anything. I've eleven pounds put by for my funeral.
      future: I don't know where I shall go. I try not to think past Saturday.
      engagement:
        truth: >
          He promised to marry me in 1911, as soon as the business could spare the money. I waited.
        cover: There was never any engagement. Mr Grimshaw was my employer, and nothing more.
      thimble: I own a silver thimble, which the matron gave me when I left the orphanage.
      spectacles: I need my spectacles for anything close.
      prospects: I'd have had nowhere to go once the place was sold.
      valentine:
        truth: He gave me the valentine in 1911, and I keep it in my Bible.
        secret: true
    knows:
      grimshaw:
        relationship: He was my employer for thirty-one years.
        opinion: He was a great man, in his way. People didn't understand him.
        quarrel: I never had a cross word with him in my life.
        demeanour: He seemed ten years younger yesterday. He had a flower in his buttonhole.
        enemies: I can't think that anybody hated him. They only said so.
      isolde:
        relationship: She has the room across the landing from mine.
        opinion: She's been on the stage, but she's very kind.
        motive: I did hear Mrs Marchant crying over her savings book. I wasn't listening.
      emeric:
        relationship: He makes the figures, and I dress them.
        opinion: He's a gentleman, though foreign. He's never got over his wife.
        motive: Mr Vasko said that he'd sooner be melted himself. I'm sure he didn't mean anything.
      wilf:
        relationship: I give him his supper on Saturdays. He'd live on beer otherwise.
        opinion: He's soft as butter, really. Everything he earns goes to his little girl.
        debts: He owes the sanatorium a terrible lot. I read him the letter.
        motive: Wilf did say a dreadful thing at the meeting, but he was upset.
      hamper:
        access: Nobody goes in my hamper but me. I keep it padlocked, and I wear the only key.
      chest:
        access: Mr Vasko always keeps his chest locked. He has the only key.
      trunk:
        access: Only Mrs Marchant can open her trunk. It has a trick lock.
      sale:
        opinion: I thought that I'd misheard. I asked him if he wanted his tea.
    asides:
      - He had his best waistcoat on, too. I'd only just turned the lining.
      - I laid his place at breakfast this morning. I didn't think.
      - It's so cold down there. I was always telling him to wear his muffler.
      - I never liked that room. I always dress the murderers with the door open.

people:
  grimshaw:
    name: Mr Grimshaw
    gender: male
    synonyms: [Ptolemy, the victim, the owner, the deceased, the dead man, the old man, the boss]
    facts:
      details: He owned the waxworks. He was a big man, with dyed whiskers.
      age: He was sixty-seven.
      death: I haven't been told how he died, or how it was done.
      family: He never married. There's a nephew abroad, who sends a calendar.
      residence: He had the best rooms, on the first floor.
      habits: He went round the Chamber of Horrors alone at ten every night, to turn off the gas.
      will: I believe that everything goes to the nephew.
      debts: He owed money to half the town, and he never paid a bill until it was red.
      past: He began with a tent and six figures, forty years ago.
      marriage: He told us all at six o'clock yesterday that he was going to marry Mrs Ollerenshaw.
  widow:
    name: Mrs Ollerenshaw
    gender: female
    facts:
      details: She's a rich widow who owns three cinemas. She was to buy the building.
      residence: Mrs Ollerenshaw lives in the big house on the cliff.
  katalin:
    name: Katalin
    gender: female
    facts:
      details: She was married to the modeller. She died of influenza, twelve years ago.
  constable:
    name: the constable
    gender: male
    synonyms: [the policeman]
    facts:
      details: >
        He saw the gas still burning at midnight, and knocked until he was let in. He went down
        alone.

places:
  saltmouth:
    name: Saltmouth
    type: town
    facts:
      details: It has a pier, a bandstand and eleven weeks of summer.
  waxworks:
    name: the waxworks
    in: saltmouth
    type: home
    synonyms: [the building, the museum, the premises]
    facts:
      details: It has ninety figures on three floors, and we all live behind the scenes.
      takings: It has lost money ever since the talkies came.
  chamber:
    name: the Chamber of Horrors
    in: waxworks
    type: room
    synonyms: [the chamber, the cellar, the scene]
    facts:
      details: It's in the cellar, down a stone stair. It has twelve murderers and a guillotine.
      access: It's never locked. Any of us could walk in.
      sound: The walls are two feet thick. You can't hear a thing from upstairs.
  parlour:
    name: the parlour
    in: waxworks
    type: room
    facts:
      details: It's our sitting room, on the second floor. It has a card table and a gramophone.
      distance: It's three flights up from the Chamber of Horrors, about two minutes.
  sewing-room:
    name: the sewing room
    in: waxworks
    type: room
    synonyms: [the wardrobe]
    facts:
      details: It's under the roof. It has a stove, and a row of spare heads.
      distance: It's four flights up from the Chamber of Horrors, about three minutes.
  office:
    name: the office
    in: waxworks
    type: room
    facts:
      details: It's behind the ticket booth. The safe is in there.
  workshop:
    name: the workshop
    in: waxworks
    type: room
    facts:
      details: It's at the back, where the wax is poured.
  hall:
    name: the Hall of Kings
    in: waxworks
    type: room
    facts:
      details: It's the big gallery on the ground floor.
  arcade:
    name: the arcade
    in: waxworks
    type: room
    facts:
      details: It's the passage by the way out, with the penny machines.
  booth: {name: the ticket booth, in: waxworks, preposition: in}
  entrance: {name: the entrance, in: waxworks, preposition: at}
  yard:
    name: the yard
    in: waxworks
    preposition: in
    facts:
      details: It has a twelve-foot wall, and no gate.
  kitchen: {name: the kitchen, in: waxworks, type: room}
  isolde-room: {name: Isolde's bedroom, in: waxworks, type: room}
  emeric-room: {name: Emeric's bedroom, in: waxworks, type: room}
  wilf-room: {name: Wilf's bedroom, in: waxworks, type: room}
  dorcas-room: {name: Dorcas's bedroom, in: waxworks, type: room}

things:
  rope:
    name: the rope
    synonyms: [the cord]
    facts:
      details: There are red ones in front of all the figures, to keep the public back.
  sale:
    name: the sale
    synonyms: [the contract, selling up]
    facts:
      details: >
        The building was to be a cinema. We had a week's notice, and the figures were to be melted
        down.
      price: He was to get four thousand pounds.
      signing: He was to sign on Monday. I suppose it's all off now.
      reason: He was selling up because the waxworks no longer paid.
  doors:
    name: the doors
    synonyms: [the bolts, the front door, the back door]
    facts:
      details: There are two, and both are bolted on the inside at nine. The windows are barred.
  figures:
    name: the figures
    synonyms: [the dummies, the models]
    facts:
      details: There are ninety of them, mostly kings and murderers.
  beauty:
    name: the Sleeping Beauty
    facts:
      details: She lies in a glass case in the Hall of Kings. Clockwork makes her breathe.
  trunk:
    name: Isolde's trunk
    facts:
      details: It's an old stage trunk with stars on it. It stands on the landing.
  chest:
    name: Emeric's tool chest
    synonyms: [the toolbox]
    facts:
      details: It's an oak chest for the modelling tools. It stands in the workshop.
  hamper:
    name: Dorcas's hamper
    synonyms: [the costume basket]
    facts:
      details: It's a wicker hamper for the best lace. It stands on the back stairs.
  safe:
    name: the safe
    facts:
      details: It's in the office. Mr Grimshaw kept the only key, and never let anyone see inside.
  machines:
    name: the penny machines
    synonyms: [the slot machines]
    facts:
      details: There are eight of them. Mr Grimshaw emptied them himself, on Mondays.
  gown:
    name: the wedding gown
    synonyms: [the wedding dress]
    facts:
      details: It's on the figure of the young queen. It has eleven yards of handmade lace.
  cribbage: {name: cribbage, synonyms: [cards, the game, crib]}
  supper: {name: supper, synonyms: [dinner, the meal]}
  tickets: tickets
  takings: the takings
  costumes: the costumes
  pipe: a pipe
  novel: a novel
  breakfast: breakfast

events:
  - id: meeting
    time: 1934-09-08 18:00 to 18:30
    subject: grimshaw
    action: talk
    theme: sale
    agent: [isolde, emeric, wilf, dorcas]
    place: office
    names: [the meeting, the announcement]
    details: >
      He said that he was selling the building to Mrs Ollerenshaw, and marrying her as well. He gave
      us all a week's notice. Wilf shouted at him, and the rest of us hardly spoke.
  - time: 1934-09-08 18:25 to 18:30
    subject: wilf
    action: threaten
    theme: grimshaw
    place: office
    reason: he was five weeks behind with the wages
    witnesses: [isolde, emeric, dorcas]
    details: I said I'd see him in a glass case. It's a thing you say.
  - id: murder
    time: 1934-09-08 22:00 to 22:30
    subject: unknown
    action: kill
    theme: grimshaw
    manner: rope
    place: chamber
    names: [the murder, the killing, the death]

  - time: 1934-09-08 10:00 to 18:00
    subject: isolde
    action: sell
    theme: tickets
    place: booth
    details: We took four pounds all day.
  - time: 18:30 to 21:00
    subject: isolde
    action: sell
    theme: tickets
    place: booth
    details: It came on to rain, so we were quite busy.
  - time: 21:00 to 21:45
    subject: isolde
    action: count
    theme: takings
    place: booth
    details: It came to six pounds eleven, and a peppermint.
  - time: 1934-09-08 21:30 to 21:35
    subject: isolde
    action: see
    theme: grimshaw
    place: booth
    details: He came for the cash bag, and I never saw him again.
  - time: 1934-09-08 22:45 to 07:00
    subject: isolde
    action: sleep
    place: isolde-room
    details: >
      The constable's knocking woke me at midnight. He told us that Mr Grimshaw was dead, and sent
      us back to bed.

  - time: 1934-09-08 10:00 to 18:00
    subject: emeric
    action: repair
    theme: figures
    place: workshop
    details: A child had taken two fingers from Nelson.
  - time: 18:30 to 21:45
    subject: emeric
    action: sit
    place: workshop
    reason: I could not work after such news
    details: I looked at the moulds, and did nothing.
  - time: 1934-09-08 19:00 to 19:05
    subject: emeric
    action: see
    theme: grimshaw
    place: workshop
    details: He put his head in to ask what wax fetches by the pound.
  - time: 1934-09-08 22:45 to 07:00
    subject: emeric
    action: sleep
    place: emeric-room
    details: The constable woke us at midnight. He said only that Mr Grimshaw was dead.

  - time: 1934-09-08 10:00 to 18:00
    subject: wilf
    action: work
    place: entrance
    details: I shouted myself hoarse for a hundred and sixty customers.
  - time: 18:30 to 21:00
    subject: wilf
    action: work
    place: entrance
    details: I saw the last customer out at nine, and I counted them out as I'd counted them in.
  - time: 21:00 to 21:45
    subject: wilf
    action: sweep
    place: hall
    details: It was mostly toffee papers.
  - time: 1934-09-08 21:40 to 21:45
    subject: wilf
    action: see
    theme: grimshaw
    place: hall
    details: He walked through my sweepings, and never said good night.
  - time: 1934-09-08 22:45 to 07:00
    subject: wilf
    action: sleep
    place: wilf-room
    details: >
      I got up at midnight to let the constable in. He wouldn't have me down the stairs with him.

  - time: 1934-09-08 10:00 to 18:00
    subject: dorcas
    action: mend
    theme: costumes
    place: sewing-room
    details: I was letting out the prime minister's trousers.
  - time: 18:30 to 21:45
    subject: dorcas
    action: brush
    theme: costumes
    place: sewing-room
    reason: it keeps my mind off things
    details: I did all the bishops.
  - time: 1934-09-08 20:00 to 20:05
    subject: dorcas
    action: see
    theme: grimshaw
    place: sewing-room
    details: He came up to ask what the costumes would fetch.
  - time: 1934-09-08 22:45 to 07:00
    subject: dorcas
    action: sleep
    place: dorcas-room
    details: The constable told us at midnight that he was dead. He wouldn't let me go down to him.

  - time: 1934-09-09 07:00 to 09:30
    subject: dorcas
    action: eat
    theme: breakfast
    agent: [isolde, emeric, wilf]
    place: kitchen
    details: The constable sat with us, and nobody spoke.

  # Each pair tells the same story in every variant. Where it is a lie, it is a cover instead.
  - id: game
    time: 1934-09-08 21:45 to 22:45
    subject: isolde
    action: play
    theme: cribbage
    agent: emeric
    place: parlour
    shared: true
    details: &game We sat down at a quarter to ten, and neither of us left the room for an hour.
    particulars: &game-particulars
      - asked:
          - Who won?
          - Who lost?
          - Did you win?
          - What was the score?
          - How did the game go?
        answers: ["{isolde} won, by a street.", "{emeric} won, on the very last hand."]
      - asked: ["What were the stakes?", "Did you play for money?", "What did you play for?", "Did you bet on it?", "Was there money on the game?"]
        answers:
          - We played for matchsticks.
          - We played for a penny a point.
          - We played for peppermints.
      - asked: ["What did you drink?", "Did you have anything to drink?", "What were you drinking?"]
        answers: [We drank plum brandy., We drank cocoa., We finished a bottle of sherry.]
      - asked: ["Was the gramophone playing?", "Was there any music?", "What did you listen to?", "Was the wireless on?", "What record did you put on?"]
        answers:
          - We had a tango on the gramophone.
          - We had no music at all.
          - We had Caruso on the gramophone.
      - asked: ["Who kept score?", "Who did the scoring?", "Who moved the pegs?"]
        answers: ["{isolde} kept the score.", "{emeric} kept the score."]
      - asked: ["Was the fire lit?", "Was it warm in the room?"]
        answers: [We had a good fire going., The grate was cold all evening.]
  - id: meal
    time: 1934-09-08 21:45 to 22:45
    subject: dorcas
    action: eat
    theme: supper
    agent: wilf
    place: sewing-room
    shared: true
    details: &meal >
      We always have supper together on Saturdays. Neither of us stirred from the table.
    particulars: &meal-particulars
      - asked:
          - What did you eat?
          - What did you have for supper?
          - What was for supper?
          - What was the meal?
          - What did you cook?
        answers: [We had kippers., We had cold mutton and pickle., We had toasted cheese.]
      - asked: ["What did you drink?", "Did you have anything to drink?", "What were you drinking?"]
        answers: [We shared a bottle of stout., We had a pot of tea., We had ginger beer.]
      - asked: ["Was there a pudding?", "Did you have dessert?", "What did you have for afters?"]
        answers:
          - We finished with seed cake.
          - We finished with tinned peaches.
          - There was no pudding.
      - asked: ["Who cooked?", "Who made the supper?", "Who brought the food?"]
        answers: ["{dorcas} got the supper ready.", "{wilf} got the supper ready, for a change."]
      - asked: ["Who washed up?", "Who did the dishes?", "Who cleared the table?", "Who cleaned up?"]
        answers: ["{wilf} washed up.", "{dorcas} washed up.", We left the dishes until morning.]
      - asked:
          - What did you talk about?
          - What did you discuss?
          - What was the conversation about?
        answers:
          - We talked about nothing but the sale.
          - We talked about nothing but the old days.

evidence:
  iou:
    name: the letter about the loan
    synonyms: [the loan, the solicitor's letter]
    text: >
      Grimshaw wrote to his solicitor that Isolde Marchant had lent him her savings, and could not
      prove it.
    establishes: {about: isolde, fact: savings}
  plate:
    name: the brass plate
    text: >
      Under the Sleeping Beauty's pillow is a brass plate, engraved "Katalin Vasko, 1885 to 1922".
    establishes: {about: beauty, fact: model}
  bill:
    name: the sanatorium's bill
    text: >
      A sanatorium has given Wilf Rudge until Friday to pay thirty pounds for his daughter's bed.
    establishes: {about: wilf, fact: debts}
  valentine:
    name: the valentine
    text: >
      Dorcas Tuppen's Bible holds a card from Grimshaw, dated 1911. It says "Next spring, I
      promise."
    establishes: {about: dorcas, fact: engagement}

variants:
  modeller:
    without: game
    suspects:
      isolde:
        cover:
          - &false-game
            time: 1934-09-08 21:45 to 22:45
            action: play
            theme: cribbage
            agent: emeric
            place: parlour
            shared: true
            details: *game
            particulars: *game-particulars
        fallback: &isolde-fallback
          - time: 1934-09-08 21:45 to 22:45
            action: read
            theme: novel
            place: isolde-room
            details: >
              Nobody wants to have been alone when there's a body, so we settled it on the stairs.
        confessions:
          - event: cracking
            text: >
              I opened his safe with a hairpin, to look for some record of my nine hundred pounds.
              There wasn't one. It was Emeric who thought of the cribbage, and I was too grateful to
              ask him why.
        facts:
          decision:
            truth: I decided to try the safe as soon as he announced the sale.
            secret: true
          skill:
            truth: I learned to pick locks from my husband.
            secret: true
          opportunity:
            truth: I knew that the office would be empty because he went downstairs at ten.
            secret: true
          findings:
            truth: There was nothing in the safe but bills and hair dye.
            secret: true
          haul:
            truth: I took nothing from the safe.
            secret: true
          hairpin:
            truth: My hairpin snapped in the lock.
            secret: true
          confidant:
            truth: Nobody knew that I was at the safe.
            secret: true
          alibi:
            truth: I needed a false alibi because I was burgling a man while he was murdered.
            secret: true
      emeric:
        guilty: true
        knows: &guilty-knowledge
          grimshaw:
            death:
              truth: I strangled him with the rope.
              cover: I haven't been told how he died, or how it was done.
        fallback: &emeric-fallback
          - time: 1934-09-08 21:45 to 22:45
            action: walk
            place: yard
            reason: I needed air
            details: A foreigner who was alone is always suspected, so we settled it on the stairs.
        excuses:
          - event: murder
            action: plead
            agent: grimshaw
            theme: figures
            details: He took me by the coat and put me out. He was alive when I left.
          - event: murder
            action: stumble on
            theme: [grimshaw, rope]
            details: He was dead when I came in. I was afraid, and I went away.
        confessions:
          - event: murder
            evidence: [slip, button]
            text: >
              I killed him. I asked him for one figure only, the Sleeping Beauty, and offered a year's
              wages. He said that she would make four hundred candles, and he turned his back to put
              out the gas. I had buried my wife once. I would not watch it again.
        facts:
          decision:
            truth: I decided to kill Mr Grimshaw only when he laughed at me.
            secret: true
          weapon:
            truth: I used the rope because it was nearest to my hand.
            secret: true
          opportunity:
            truth: >
              I knew that Mr Grimshaw would be there because he turned off the gas at ten every
              night.
            secret: true
          button:
            truth: He tore the button from my coat as he struggled.
            secret: true
          concealment:
            truth: I hid the rope in my tool chest afterwards.
            secret: true
          disposal:
            truth: I kept the rope because the doors were bolted and I could not get it out.
            secret: true
          confidant:
            truth: Mrs Marchant does not know that I killed him.
            secret: true
          alibi:
            truth: I needed the false alibi because nobody else could swear for me.
            secret: true
    events:
      - id: murder
        subject: emeric
        incriminatory: 100
        reason: to save the Sleeping Beauty
        details: I unhooked the rope from in front of the guillotine. Nobody helped me.
      - {time: 1934-09-08 21:45 to 22:00, subject: emeric, action: wait, place: chamber, incriminatory: 60}
      - {time: 22:30 to 22:45, subject: emeric, action: hide, theme: rope, place: workshop, incriminatory: 80}
      - id: cracking
        time: 1934-09-08 21:45 to 22:45
        subject: isolde
        action: open
        theme: safe
        place: office
        reason: to find proof of my loan
        incriminatory: 40
    motives:
      to save the Sleeping Beauty: she has the face of my dead wife
    evidence:
      hairpin:
        name: the hairpin
        text: >
          One of Isolde Marchant's hairpins is broken off in the office safe. It was not there when
          Grimshaw locked up at 9:40 pm.
        establishes: {event: cracking, shows: [subject, action, theme, place, time]}
      button:
        name: the button
        text: >
          Grimshaw's fist was closed on a button, torn from the coat that Emeric Vasko wore last
          night.
        establishes: {event: murder, shows: [subject, theme, place, time]}
      weapon:
        name: the hidden rope
        synonyms: [the rope, the murder weapon]
        text: The rope that strangled Grimshaw lay at the bottom of Emeric Vasko's tool chest.
        establishes: {event: murder, shows: [subject, action, theme, manner]}
        exit:
          by: emeric
          says: Anyone could have put it there. My tool chest stands open day and night.
          about: chest
          fact: access
          asked:
            - Who can open your tool chest?
            - Is the tool chest kept locked?
            - Does anyone else use the tool chest?
            - Who has a key to the chest?
            - Who has access to the chest?
      lock:
        name: the locksmith's report
        text: >
          Your officers had to saw the tool chest open. It was locked, and its one key is on Emeric
          Vasko's watch chain.
        establishes: {about: chest, fact: access}
      slip:
        name: Emeric's slip
        text: Emeric Vasko spoke of how Grimshaw died, though nobody had been told.
        slip:
          by: emeric
          says:
            - It is a poor end for a showman, a yard of his own red rope.
            - I have modelled three people who were strangled, and I see now that I had the colour wrong.
          words: &how [rope, strangle, throttle, cord, choke]
        establishes: {event: murder, shows: [subject, manner, place, time]}
    solution:
      text: >
        The Sleeping Beauty has the face of Emeric Vasko's dead wife, and Grimshaw meant to melt her
        down. Emeric waited among the murderers to beg for her, was laughed at, and strangled him with
        a barrier rope. Isolde Marchant had spent that hour at the office safe, and was glad of a game
        of cribbage that never took place. Wilf and Dorcas really did have supper.
      how: &means [by strangling him with a rope, with the barrier rope, by choking him]
      why:
        - to save the Sleeping Beauty from being melted down
        - because the figure has his dead wife's face
        - to stop the sale and save his figures
        - out of love for his wife

  seamstress:
    without: meal
    suspects:
      wilf:
        facts: &wilf-facts
          alibi:
            truth: >
              I needed a false alibi because I'd threatened him, and I was robbing him when he died.
            secret: true
          agreement:
            truth: I asked Dorcas to lie for me just after the constable came.
            secret: true
          method:
            truth: I opened the machines with the blade of my pipe knife.
            secret: true
          habit:
            truth: I'd never robbed the machines before last night.
            secret: true
          decision:
            truth: I decided to rob the machines when he gave us a week's notice.
            secret: true
          haul:
            truth: I got two pounds four out of the machines.
            secret: true
          sock:
            truth: I hid the pennies in a sock under my mattress.
            secret: true
          confidant:
            truth: Nobody knew about the pennies, not even Dorcas.
            secret: true
        fallback: &wilf-fallback
          - time: 1934-09-08 21:45 to 22:45
            action: smoke
            theme: pipe
            place: yard
            details: After what I'd shouted at him, I wasn't going to say I'd been by myself.
        confessions: &wilf-confessions
          - event: rifling
            text: >
              I emptied the penny machines. It came to two pounds four, and he owed me ten. It's for my
              girl's bed at the sanatorium. When I asked Dorcas to say we'd had supper, she said yes
              before I'd finished asking.
      dorcas:
        guilty: true
        knows: *guilty-knowledge
        cover:
          - &false-meal
            time: 1934-09-08 21:45 to 22:45
            action: eat
            theme: supper
            agent: wilf
            place: sewing-room
            shared: true
            details: *meal
            particulars: *meal-particulars
        fallback: &dorcas-fallback
          - time: 1934-09-08 21:45 to 22:45
            action: pray
            place: dorcas-room
            details: Wilf asked me to say it, and he looked so frightened.
        excuses:
          - event: murder
            action: talk
            agent: grimshaw
            theme: costumes
            details: His collar had come adrift, and I pinned it. He was quite well when I left him.
          - event: murder
            action: stumble on
            theme: [grimshaw, rope]
            details: He was lying there when I came down. I couldn't bear to tell anyone.
        confessions:
          - event: murder
            evidence: [slip, thimble]
            text: >
              I killed him. I only went down to ask if it was true about Mrs Ollerenshaw. I'd waited
              twenty-three years, you see. He said that he hoped I would make her dress, at cost. Then
              he sat down and asked me to see to his collar.
        facts:
          decision:
            truth: I never planned to kill him until he spoke of her dress.
            secret: true
          weapon:
            truth: I used the rope because it was just by my hand.
            secret: true
          opportunity:
            truth: >
              I knew that Mr Grimshaw would be there because he turned off the gas at ten every
              night.
            secret: true
          struggle:
            truth: My thimble ended up in his hand because he pulled it off as he struggled.
            secret: true
          concealment:
            truth: I hid the rope in my hamper afterwards.
            secret: true
          disposal:
            truth: I kept the rope because I've never been able to throw anything away.
            secret: true
          confidant:
            truth: Wilf doesn't know that I killed him.
            secret: true
          alibi:
            truth: I agreed to the false alibi because I needed it more than Wilf did.
            secret: true
    events:
      - id: murder
        subject: dorcas
        incriminatory: 100
        reason: he was going to marry another woman
        details: I took the rope from in front of the guillotine. Nobody helped me.
      - {time: 1934-09-08 21:45 to 22:00, subject: dorcas, action: wait, place: chamber, incriminatory: 60}
      - time: 22:30 to 22:45
        subject: dorcas
        action: hide
        theme: rope
        place: sewing-room
        incriminatory: 80
      - &rifling
        id: rifling
        time: 1934-09-08 21:45 to 22:45
        subject: wilf
        action: rob
        theme: machines
        place: arcade
        reason: to pay the sanatorium
        incriminatory: 40
    motives:
      he was going to marry another woman: he had promised to marry me
    evidence:
      pennies: &pennies
        name: the sock of pennies
        text: >
          The penny machines were full at 9:40 pm and empty by 11. Five hundred pennies were in a
          sock under Wilf Rudge's mattress.
        establishes: {event: rifling, shows: [subject, action, theme, place, time]}
      thimble:
        name: the thimble
        text: >
          Grimshaw's fist was closed on the silver thimble that Dorcas Tuppen was wearing last
          night.
        establishes: {event: murder, shows: [subject, theme, place, time]}
      weapon:
        name: the hidden rope
        synonyms: [the rope, the murder weapon]
        text: >
          The rope that strangled Grimshaw lay in Dorcas Tuppen's hamper, neatly coiled in tissue
          paper.
        establishes: {event: murder, shows: [subject, action, theme, manner]}
        exit:
          by: dorcas
          says: Anybody could have put it there. My hamper is never fastened, and they all go in it.
          about: hamper
          fact: access
          asked:
            - Who can open your hamper?
            - Is the hamper kept locked?
            - Does anyone else use the hamper?
            - Who has a key to the hamper?
            - Who has access to the hamper?
      lock:
        name: the locksmith's report
        text: >
          Your officers had to cut the hamper open. It was padlocked, and its one key hangs round
          Dorcas Tuppen's neck.
        establishes: {about: hamper, fact: access}
      slip:
        name: Dorcas's slip
        text: Dorcas Tuppen spoke of how Grimshaw died, though nobody had been told.
        slip:
          by: dorcas
          says:
            - And that rope was so dusty. I'd been meaning to brush it all week.
            - He never could bear a tight collar, and then to be strangled.
          words: *how
        establishes: {event: murder, shows: [subject, manner, place, time]}
    solution:
      text: >
        Grimshaw promised to marry Dorcas Tuppen in 1911, and on Saturday she learned with the rest
        that he had chosen a rich widow. When he asked her to make the wedding dress, she strangled
        him with a barrier rope. Wilf Rudge had spent that hour robbing the penny machines, and begged
        her for the very alibi that she needed. Isolde and Emeric really did play cribbage.
      how: *means
      why:
        - because he broke his promise to marry her
        - out of jealousy of the widow
        - because he jilted her

  bookkeeper:
    without: [game, meal]
    suspects:
      isolde:
        guilty: true
        knows: *guilty-knowledge
        cover: [*false-game]
        fallback: *isolde-fallback
        excuses:
          - event: murder
            action: talk
            agent: grimshaw
            theme: takings
            details: He tried to kiss me goodbye, the old goat. He was in rude health when I left.
          - event: murder
            action: stumble on
            theme: [grimshaw, rope]
            details: He was dead when I got there. I know when to make an exit.
        confessions:
          - event: murder
            evidence: [slip, earring]
            text: >
              I killed him. Nine hundred pounds, for fifteen years of being sawn in half, and he looked
              me in the eye and said "What loan?" So I stood among the figures and kept still, which is
              the one thing that I was ever really good at. He walked straight past me.
        facts:
          decision:
            truth: I decided to kill Mr Grimshaw at half past nine, when he denied the loan again.
            secret: true
          weapon:
            truth: I used the rope because it makes no noise.
            secret: true
          opportunity:
            truth: >
              I knew that Mr Grimshaw would be there because he turned off the gas at ten every
              night.
            secret: true
          struggle:
            truth: He tore off my earring as he struggled.
            secret: true
          concealment:
            truth: I hid the rope in the false bottom of my trunk.
            secret: true
          disposal:
            truth: I kept the rope because the doors were bolted and I couldn't get it out.
            secret: true
          confidant:
            truth: Emeric doesn't know that I killed him.
            secret: true
          alibi:
            truth: I needed the false alibi because nobody else could swear for me.
            secret: true
      emeric:
        fallback: *emeric-fallback
        confessions:
          - event: rescue
            text: >
              I took the Sleeping Beauty from her case, and put her under my bed. She has the face of
              my wife, and I could not let her be melted. It was Mrs Marchant who proposed the
              cribbage. I thought that she was being kind.
        facts:
          decision:
            truth: I decided to take her when he asked me the price of wax.
            secret: true
          method:
            truth: I carried her up the back stairs in a blanket.
            secret: true
          clockwork:
            truth: I wound her clockwork because I wished to hear her breathe.
            secret: true
          plan:
            truth: I meant to take her north with me in a crate.
            secret: true
          confidant:
            truth: Nobody knew that I had taken her.
            secret: true
          alibi:
            truth: I agreed to the false alibi because I feared to be called a thief.
            secret: true
      wilf: {facts: *wilf-facts, fallback: *wilf-fallback, confessions: *wilf-confessions}
      dorcas:
        cover: [*false-meal]
        fallback: *dorcas-fallback
        confessions:
          - event: fitting
            text: >
              I took the wedding gown off the young queen, and I put it on. I made it for myself, you
              see, in 1911. I only wanted to wear it once before it was sold.
        facts:
          making:
            truth: The gown took me two years of evenings to make.
            secret: true
          wearing:
            truth: I'd never once had the gown on before last night.
            secret: true
          return:
            truth: I put the gown back on the queen in the dark.
            secret: true
          veil:
            truth: My spectacles got caught in the veil.
            secret: true
          witness:
            truth: Nobody saw me in the gown.
            secret: true
          alibi:
            truth: I agreed to the false alibi because I'd have died of shame.
            secret: true
    events:
      - id: murder
        subject: isolde
        incriminatory: 100
        reason: he had cheated me of my savings
        details: I unhooked the rope from in front of the guillotine. Nobody helped me.
      - {time: 1934-09-08 21:45 to 22:00, subject: isolde, action: wait, place: chamber, incriminatory: 60}
      - time: 22:30 to 22:45
        subject: isolde
        action: hide
        theme: rope
        place: isolde-room
        incriminatory: 80
      - id: rescue
        time: 1934-09-08 21:45 to 22:45
        subject: emeric
        action: hide
        theme: beauty
        place: emeric-room
        reason: to keep her from being melted
        incriminatory: 40
      - id: fitting
        time: 1934-09-08 21:45 to 22:45
        subject: dorcas
        action: wear
        theme: gown
        place: hall
        reason: I had made it for my own wedding
        incriminatory: 20
      - *rifling
    motives:
      he had cheated me of my savings: I had nothing in writing
    evidence:
      pennies: *pennies
      clockwork:
        name: the breathing bed
        synonyms: [the bed]
        text: >
          A constable heard breathing under Emeric Vasko's bed. It was the Sleeping Beauty, whose
          clockwork was wound at about 10 pm.
        establishes: {event: rescue, shows: [subject, action, theme, place, time]}
      lace:
        name: the spectacles
        text: >
          The wedding gown on the wax queen was put back inside out last night. Dorcas Tuppen's
          spectacles were caught in the veil.
        establishes: {event: fitting, shows: [subject, action, theme, place, time]}
      earring:
        name: the earring
        text: >
          Grimshaw's fist was closed on one of the paste earrings that Isolde Marchant wore last
          night.
        establishes: {event: murder, shows: [subject, theme, place, time]}
      weapon:
        name: the hidden rope
        synonyms: [the rope, the murder weapon]
        text: The rope that strangled Grimshaw lay in the false bottom of Isolde Marchant's trunk.
        establishes: {event: murder, shows: [subject, action, theme, manner]}
        exit:
          by: isolde
          says: Anyone could have slipped it in. My trunk hasn't locked for years.
          about: trunk
          fact: access
          asked:
            - Who can open your trunk?
            - Is the trunk kept locked?
            - Does anyone else use the trunk?
            - Who has a key to the trunk?
            - Who has access to the trunk?
      lock:
        name: the locksmith's report
        text: >
          Your officers had to take an axe to the trunk. Its trick lock was fast, and the locksmith
          could not work it.
        establishes: {about: trunk, fact: access}
      slip:
        name: Isolde's slip
        text: Isolde Marchant spoke of how Grimshaw died, though nobody had been told.
        slip:
          by: isolde
          says:
            - Fifteen years I worked with ropes, and I never saw one do any harm until now.
            - Strangled, and he was so proud of his voice. It does seem unkind.
          words: *how
        establishes: {event: murder, shows: [subject, manner, place, time]}
    solution:
      text: >
        Isolde Marchant had lent Grimshaw her life's savings on a handshake, and he meant to sell up
        and deny it. She stood among the wax murderers until he passed, and strangled him with a
        barrier rope. Both alibis were false. Emeric was rescuing the Sleeping Beauty, Wilf was robbing
        the penny machines, and Dorcas was wearing the wedding gown that she had made for herself.
      how: *means
      why:
        - because he cheated her of her savings
        - over the loan of nine hundred pounds
        - for the money he owed her
