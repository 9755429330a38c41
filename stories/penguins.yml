# A workplace fraud for trainers, with three truths. The clerk admits every payment in all of them,
# and the keeper is an honest witness who is sure of more than he saw.
version: 1
title: The Penguin Account
interview: 2024-06-10 10:00
key_times: 2024-06-06 09:00 to 23:00

briefing:
  text: >
    Between January and May, Wrackham Aquarium paid five invoices from Kittiwake Fisheries for
    herring for its penguins. No herring ever came. Last week the auditors asked for the delivery
    notes, and on Thursday, June 6th, between 6:30 and 7 pm, somebody forged them in the accounts
    office. They are signed in green ink, which nobody here has been told. Dilys Prewitt, the clerk,
    made the payments. That is her job, and a crime only if she knew. She lives with her brother,
    Emrys Skerritt, and has run the books alone since Corvin Pardew left at Christmas. Jolyon
    Ferraby is the director. Tobit Sprake, the penguin keeper, is a witness: hear what he saw and
    whom he told, and set it against what the others say. It may be that neither is guilty.
  establishes:
    - {event: forgery, shows: [action, theme, place, time]}
    - {event: payments, shows: [subject, action, theme, agent, time]}

suspects:
  dilys:
    name: Dilys Prewitt
    gender: female
    synonyms: [the clerk]
    home: terrace
    persona:
      like: precise
      address: [Officer]
      entrance: I've brought my own pencil, in case there are forms.
      pet_subject:
        name: jam
        words: [marmalade, preserves, damsons]
        remarks:
          - People hurry the setting point. You can't hurry a setting point.
          - My damson took a second at the county show. The first had a cousin on the panel.
    facts:
      job: I am the accounts clerk. I enter the invoices and run the payments every Friday.
      age: I am fifty-three.
      residence: I live at Capstan Terrace, with my brother.
      family: I am a widow, with no children. There's only my brother Emrys.
      past: I have been at the aquarium for nineteen years. I began in the ticket booth.
      salary: I earn 26,000 pounds a year.
      debts:
        truth: I owe 19,000 pounds. I guaranteed a loan for my brother's burger van, and it burned down.
        cover: I have no debts. I don't hold with them.
      holiday: I haven't had a day off since Christmas. There's nobody to cover for me.
      training: I did the fraud course last October. I got full marks.
      car: I drive a small blue hatchback.
      health: I had shingles in the spring, and worked through it.
      hobbies: I make jam, and I sing a little.
      record: I have never had so much as a parking ticket.
      benefit:
        truth: I have never had a penny of that money.
        asked: &benefit ["Did you get any of the money?", "Did you benefit from the payments?", "Did you get a cut?"]
      workload: I have done Corvin's work as well as my own since Christmas.
      fob: I keep my door fob on my key ring.
    knows:
      kittiwake:
        details: It's a fish merchant. It was added to our suppliers at Christmas.
        contact: I never met or rang anyone from Kittiwake. The invoices came by email.
        account:
          truth: The system doesn't record who added Kittiwake. It was in Corvin's last week, when all three of us could.
          asked: &added ["Who set up Kittiwake?", "Who added Kittiwake to the suppliers?", "Did you set up the Kittiwake account?"]
        owner:
          truth: I have no idea who owns Kittiwake.
          asked: &owner ["Who owns Kittiwake?", "Who is behind Kittiwake?", "Who runs Kittiwake?",
            "Do you have any connection with Kittiwake?", "Do you know anyone at Kittiwake?",
            "Is Emrys connected to Kittiwake?", "Does your brother own Kittiwake?", "Does Corvin own Kittiwake?",
            "Whose company is it?", "Is Emrys involved with Kittiwake?"]
        warning:
          truth: Nobody ever warned me about Kittiwake, or told me that the fish wasn't coming.
          asked: &warned ["Did anyone warn you about Kittiwake?", "Did anyone warn you?",
            "Did anyone tell you that the fish never came?", "Did anyone raise concerns?",
            "Did anyone complain about the deliveries?", "Did Tobit say anything to you about the fish?",
            "Did Tobit speak to you about Kittiwake?", "Did anyone query the invoices?",
            "Had there been any complaints?", "Did Tobit come to you in March?"]
      rules:
        procedure: >
          I match each invoice to a delivery note, and pay it on the Friday. Anything over 5,000
          pounds goes to Jolyon to sign.
        exception:
          truth: I paid without delivery notes. The keepers' notes come up late and wet, so I'd stopped waiting for them.
          asked: &unchecked ["Why was there no delivery note?", "Did you check the delivery notes?",
            "Did you follow the procedure?", "Did you check that the fish had arrived?"]
        suppliers: Corvin used to add new suppliers. Since he left, Jolyon or I can do it.
        approval: I approved the Kittiwake invoices myself, as they were under the limit.
      login:
        access:
          truth: Nobody else has ever used my login. I have never told a soul my password.
          asked: &password ["Does anyone else use your login?", "Who knows your password?",
            "Do you share your password?", "Who has access to your computer?"]
      jolyon:
        relationship: He has been my director for six years.
        opinion: He's very good with donors. I wouldn't ask him to add up a column.
        awareness: He gets my list of payments every month. Whether he reads it is another matter.
        hearsay: {truth: They say that his boat costs him more than his house., heard_from: nuala}
        boat: I know that Jolyon has a boat, because he keeps a photograph of it on his desk.
      tobit:
        relationship: He's the penguin keeper. I do his wages.
        opinion: He's as honest as the day, but he needs new glasses and won't be told.
      corvin:
        relationship: He was the bookkeeper, and I was his assistant.
        opinion: He was clever, and he felt that nobody had noticed.
        suspicion: I don't like to name anyone. But Corvin knew the system, and he left very bitter.
      emrys:
        relationship: He's my younger brother. I more or less brought him up.
        job: He's between jobs. He often is.
        opinion: He means well. It's the carrying out that lets him down.
      oilskin: {details: It's Jolyon's. It hangs on the peg inside the staff door.}
    asides:
      - Nineteen years, and my books have never been a penny out.
      - The auditors asked for those notes on the Wednesday. The whole building knew by lunch.
      - It's the penguins I feel sorry for, having their name dragged into it.
    cover:
      - &quiz
        id: quiz-story
        time: 2024-06-06 18:00 to 20:00
        action: play
        theme: quiz
        agent: jolyon
        place: pub
        shared: true
        details: We were a team of two, and neither of us left the table.
        particulars:
          - asked: ["What was your team called?", "What was the name of your team?"]
            answers: [We called ourselves the Cod Squad., We called ourselves the Loan Sharks.]
          - asked: ["Where did you come in the quiz?", "How did you do in the quiz?", "Did you win?", "Who won?"]
            answers: [We came second and won a ham., We came last and got a wooden spoon.]
          - asked: ["Where did you sit?", "Which table did you have?"]
            answers: [We sat by the window., We sat at the back by the dartboard.]
          - asked: ["What were the questions about?", "What was the first round?", "What rounds were there?"]
            answers: [The first round was on kings and queens., The first round was on pop music.]

  jolyon:
    name: Jolyon Ferraby
    gender: male
    synonyms: [the director]
    home: house
    persona:
      like: charming
      entrance: Do ask me anything. I'm told that I'm very good at questions.
    facts:
      job: I am the director. I raise the money, and I review the payments every month.
      age: I am forty-eight.
      residence: I live at the Old Customs House.
      family: I am divorced, very amicably and rather expensively.
      past: I was in marketing, mostly yoghurt, until I came here six years ago.
      salary: I earn 58,000 pounds a year.
      debts: I have the usual mortgage, and nothing that keeps me awake.
      car: I drive an old green convertible.
      hobbies: I keep a boat in the marina. I've not actually taken her out yet.
      record: I have three points for speeding.
      swimming: {truth: I can't swim. I never could., cover: I swim like a fish. It rather goes with the job.}
      review:
        truth: I sign the monthly list of payments without reading it. I always have.
        cover: I read the monthly list of payments line by line.
        asked: ["Do you check the payments?", "Do you review the payments?", "Did you read the list of payments?"]
      wife: My former wife lives abroad, and we don't discuss my affairs.
      bin: I have a bin of my own, which nobody shares.
      trustees: I answer to seven trustees, who meet on Friday.
    knows:
      kittiwake:
        details: It's some sort of fish merchant. I leave the fish to others.
        owner: {truth: I haven't the faintest idea who owns Kittiwake., asked: *owner}
        warning:
          truth: Nobody ever came to me with a warning about Kittiwake.
          asked: *warned
      rules:
        procedure: Dilys pays anything up to 5,000 pounds on her own. Above that, I sign.
        suppliers: Corvin used to add new suppliers. Now Dilys or I can do it.
      login:
        access:
          truth: Nobody but Dilys can use her login. She wouldn't give me the password even when she had shingles.
          asked: ["Does anyone else use Dilys's login?", "Who knows Dilys's password?", "Who has access to her computer?"]
      dilys:
        relationship: She's my accounts clerk. She was here long before me.
        opinion: She's a treasure. I'm slightly afraid of her.
        awareness: If anyone knows where every penny goes, it's Dilys.
      tobit:
        relationship: He's our penguin keeper.
        opinion: He's the salt of the earth. He once said good morning to a bollard, thinking it was me.
      corvin:
        relationship: He was our bookkeeper. I had to let him go at Christmas, to save money.
        suspicion: One hates to point. But Corvin did say that we'd be sorry.
        hearsay: {truth: I'm told that he has been seen in a new car., heard_from: nuala}
      oilskin: {details: It's mine. I keep it by the staff door for photographs.}
    asides:
      - The trustees meet on Friday. I'd so like to have something cheerful for them.
      - We were saving for a new otter house, you know.
      - I've always said that we're a family here. One forgets what families are like.

  tobit:
    name: Tobit Sprake
    gender: male
    synonyms: [the keeper, the penguin keeper, the witness]
    witness: true
    home: caravan
    persona:
      like: plain
      entrance: Sorry about the smell. It doesn't wash out. Will this be over by feeding time?
    facts:
      job: I am the penguin keeper. I feed them, clean up after them, and sign for their fish.
      age: I am sixty-one.
      residence: I live in a caravan behind the dunes.
      family: I never married. It's hard, with the smell.
      past: I was on the trawlers for twenty years, and I've been with the penguins for twenty more.
      salary: I earn 22,000 pounds a year, and all the sprats I can carry.
      health: I'm fit enough. My eyes aren't what they were.
      account:
        truth: There's two things. I had my doubts about Kittiwake back in March, and I saw something on Thursday evening.
        asked: ["Tell me what you know.", "What can you tell me?", "What do you know about all this?", "How can you help us?"]
      glasses:
        truth: I didn't have my glasses on. A penguin had them in April, and I've not got new ones.
        asked: ["Were you wearing your glasses?", "How good is your eyesight?", "Do you wear glasses?"]
      view:
        truth: I was across the yard, thirty yards off, in the rain. I could see in at the lit window.
        asked: ["How far away were you?", "Where were you standing?", "How well could you see?", "What was the light like?",
          "Did you have a clear view?"]
      company:
        truth: There was only the one in the office, as far as I could see.
        asked: ["Was he alone?", "Was anyone with him?", "Was anyone else in the office?"]
      recognition:
        truth: I never saw the face, because the hood was up. I went by the yellow oilskin, which is Jolyon's.
        asked: ["Did you see his face?", "How do you know that it was Jolyon?", "How did you recognise him?",
          "Are you sure it was him?", "What was he wearing?", "Describe the person you saw.",
          "Could it have been someone else?", "Are you certain?", "Can you describe him?",
          "What makes you think it was him?", "How did you identify him?"]
      feeding: I feed the penguins at three every afternoon.
    knows:
      kittiwake:
        details: I've never had so much as a fin from them. I only heard the name in March, off a budget sheet, and it worried me.
        worry:
          truth: The sheet had two tonnes of herring a month down to my birds, and not one herring had come.
          asked: ["Why did it worry you?", "What worried you?", "What were your doubts?", "What made you suspicious?"]
        deliveries: No Kittiwake van has ever come to my gate. All our fish comes from Gannock's.
        warning:
          truth: I meant to warn Dilys about Kittiwake in March. Then an egg hatched, and I never told anyone.
          asked: &told ["Did you tell anyone about Kittiwake?", "Did you tell anyone?", "Who did you tell?",
            "Did you report it?", "Did you warn anyone?", "Did you raise concerns?", "What happened in March?",
            "What did you do about it?", "Did you tell Dilys?", "Did you tell Jolyon?",
            "Did you tell anyone that the fish never came?", "Did you speak to anyone about it?",
            "Did you speak to Dilys about it?", "Did you speak to Jolyon about it?", "When did you tell them?",
            "Did you let anyone know?", "Did you bring it up with them?", "Did you say anything?",
            "What did you do about that?", "What did you do when you saw the sheet?"]
      penguins:
        details: We've twenty-six, and I know them all by their walk. The Admiral is the one who bites.
        number: {truth: We've twenty-six penguins., asked: ["How many penguins are there?"]}
        diet: They eat sprats. They won't touch herring, as anyone would know who had asked me.
      rules:
        procedure: When fish comes I weigh it, sign the note in pencil, and send the note up to Dilys.
      notes:
        signature: I never signed any note for Kittiwake. If my name is on one, somebody else put it there.
      dilys:
        relationship: She does my wages. She knitted a jumper for a chick once.
        opinion: She's careful, is Dilys. Nothing gets past her, as a rule.
        hearsay: {truth: I heard that she's had the bailiffs round., heard_from: nuala}
      jolyon:
        relationship: He's the director. He comes down when there's a photographer.
        opinion: He's all right. He stands a long way back from the water, for a man in his line.
        suspicion: I don't like to say it, but I think it was Jolyon. Ask me what I saw on Thursday evening.
      corvin:
        relationship: He did the books until Christmas.
        opinion: He called my birds the overheads.
      oilskin: {details: "It's Jolyon's. It hangs inside the staff door, where anybody could take it down."}
    asides:
      - That name has been on my mind since March, you know.
      - There was a light on in that office on Thursday evening. I saw it from the pool.
      - Herring! For my birds! That's what gets me.

people:
  emrys: {name: Emrys Skerritt, gender: male, synonyms: [brother]}
  corvin:
    name: Corvin Pardew
    gender: male
    synonyms: [the bookkeeper]
    facts:
      departure:
        truth: Corvin was let go at Christmas, to save money. He didn't stay for the cake.
        asked: ["Why did Corvin leave?", "When did Corvin leave?", "Was Corvin sacked?"]
      past: Corvin kept the aquarium's books for twelve years.
  nuala:
    name: Nuala
    gender: female
    facts:
      details: She runs the gift shop. She hears everything, and improves most of it.
  auditors:
    name: the auditors
    facts:
      details: They come every June. Last Wednesday they asked to see the Kittiwake delivery notes.

places:
  aquarium:
    name: Wrackham Aquarium
    type: aquarium
    synonyms: [work]
    facts:
      details: It's a charity, with forty staff. We close at half past five.
      security: After closing, the staff door opens only to a fob. There's one camera, over the car park.
  office:
    name: the accounts office
    type: office
    in: aquarium
    facts:
      details: It's on the ground floor, with a window on the yard. It's never locked.
      access:
        truth: All the staff have a fob for the staff door, and the office itself is never locked.
        asked: ["Who has access to the accounts office?", "Do you have a key to the office?", "Who can get in after closing?"]
  study: {name: the director's office, type: office, in: aquarium}
  pool: {name: the penguin pool, type: pool, in: aquarium}
  pub:
    name: the Dab and Dredger
    type: pub
    facts:
      details: It's the pub on the quay, ten minutes' walk from work. There's a quiz every Thursday.
  baths: {name: the town baths, type: swimming pool}
  terrace: {name: Capstan Terrace, type: home, preposition: at}
  house: {name: the Old Customs House, type: home}
  caravan: {name: Tobit's caravan, type: home}

things:
  kittiwake:
    name: Kittiwake Fisheries
    type: company
    synonyms: [the supplier, the company]
  gannock:
    name: Gannock's
    type: merchant
    facts:
      details: They've brought our sprats every Tuesday for years.
  invoices:
    name: an invoice
    synonyms: [the invoices, the bills]
    facts:
      details: There were five, one a month, each for herring.
      contents:
        truth: Each says two tonnes of herring, with a box number for an address and no telephone.
        asked: ["What do the invoices say?", "What was on the invoices?", "What were the invoices for?"]
      limit:
        truth: Each was a little under 5,000 pounds, so none needed a second signature.
        asked: ["Why were they all under 5,000 pounds?", "Did you notice that they were all just under the limit?"]
      total: The five invoices came to 23,950 pounds altogether.
      end: The invoices stopped in May because the auditors came before the next was due.
  notes:
    name: the delivery notes
    synonyms: [the paperwork]
    facts:
      details: A delivery note says what came and who signed for it. There were none for Kittiwake until last Friday.
  rules:
    name: the payment procedure
    synonyms: [the process, the policy, the approval limit]
    facts:
      limit: The limit for one signature is 5,000 pounds.
  login: {name: Dilys's login, synonyms: [password, computer]}
  scanner:
    name: the scanner
    facts:
      details: It stands by the window in the accounts office, and anyone may use it.
  oilskin: {name: the yellow oilskin, type: coat, synonyms: [coat, raincoat, jacket]}
  penguins: {name: the penguins, synonyms: [birds]}
  herring:
    name: herring
    facts:
      details: That's what the invoices were for. We've never had any delivered.
  sprats: {name: sprats, synonyms: [fish]}
  quiz: {name: the pub quiz, synonyms: [quiz]}
  supper: supper

events:
  - {time: 2024-01-02 09:00 to 17:30, repeats: weekdays, subject: dilys, action: work, place: office}
  - id: payments
    time: 2024-01-26 16:00 to 16:15
    subject: dilys
    action: pay
    theme: invoices
    agent: kittiwake
    place: office
    amount: 4,600 pounds
    reason: it was due
    names: [the payments]
    witnesses: jolyon
    intent: I paid those invoices, but I didn't know that they were false.
    again:
      - {time: 2024-02-23 16:00 to 16:15, amount: "4,750 pounds"}
      - {time: 2024-03-22 16:00 to 16:15, amount: "4,800 pounds"}
      - {time: 2024-04-26 16:00 to 16:15, amount: "4,850 pounds"}
      - {time: 2024-05-31 16:00 to 16:15, amount: "4,950 pounds"}
  - {time: 2024-06-06 17:30 to 18:00, subject: dilys, action: tidy, place: office}
  - {time: 20:00 to 23:00, subject: dilys, action: eat, theme: supper, place: terrace}

  - {time: 2024-06-03 09:00 to 18:00, repeats: weekdays, subject: jolyon, action: work, place: study}
  - {id: reading, time: 2024-06-06 20:00 to 23:00, subject: jolyon, action: read, place: house}

  - time: 2024-01-02 07:30 to 08:00
    repeats: weekly
    subject: tobit
    action: receive
    theme: sprats
    agent: gannock
    place: pool
    amount: 90 kilos
  - {time: 2024-06-03 08:00 to 18:00, repeats: daily, subject: tobit, action: work, place: pool}
  - {time: 2024-06-03 15:00 to 15:30, repeats: daily, subject: tobit, action: feed, theme: penguins, place: pool}
  - time: 2024-06-06 18:00 to 19:30
    subject: tobit
    action: clean
    theme: pool
    place: pool
    reason: the filter had blocked
  - {time: 19:30 to 23:00, subject: tobit, action: rest, place: caravan}

  - id: forgery
    time: 2024-06-06 18:30 to 19:00
    subject: unknown
    action: forge
    theme: notes
    place: office
    incriminatory: 95
    names: [the forgery, the fraud]
  - id: scanning
    time: 18:30 to 19:05
    subject: unknown
    action: use
    theme: scanner
    place: office
    incriminatory: 60
    witnesses: tobit

evidence:
  ledger:
    name: the ledger
    held: true
    text: >
      The ledger shows five payments to Kittiwake Fisheries, 23,950 pounds in all, each made by Dilys
      and each just under the 5,000 pounds at which the director must sign.
    establishes: {event: payments, shows: [subject, action, theme, agent, time]}
  credit:
    name: the credit report
    text: Dilys owes 19,000 pounds on a loan that she guaranteed for her brother.
    establishes: {about: dilys, fact: debts}
  lists:
    name: the monthly lists
    text: Jolyon has signed every monthly list of payments. One of them is the canteen menu.
    establishes: {about: jolyon, fact: review}

variants:
  clerk:
    suspects:
      dilys:
        guilty: true
        facts:
          benefit:
            truth: I never touched the money myself. It all went to the bank, for the loan.
            cover: I have never had a penny of that money.
            asked: *benefit
          idea:
            truth: The false invoices were Emrys's idea.
            secret: true
          decision:
            truth: I agreed to the fraud in December, when the bank wrote about my house.
            secret: true
          threshold:
            truth: We kept the invoices under 5,000 pounds so that Jolyon would not have to sign.
            secret: true
          herring:
            truth: We chose herring because Emrys thought that all penguins ate it.
            secret: true
          takings:
            truth: We took 23,950 pounds altogether.
            secret: true
          destination:
            truth: The money went into an account in Emrys's name, and from there to the bank.
            secret: true
          forgery:
            truth: I needed my brother's help because my own writing is too well known.
            secret: true
          pen:
            truth: The green pen that Emrys used came from my desk.
            secret: true
          disguise:
            truth: Emrys took the oilskin only because it was raining.
            secret: true
          accomplices:
            truth: Nobody knew about the fraud but Emrys and me.
            secret: true
          alibi:
            truth: >
              I asked Jolyon to say that we were at the quiz so that nobody would look in the car
              park.
            secret: true
        knows:
          kittiwake:
            details: {truth: It's a box number and a bank account. It has never sold a fish., cover: It's a fish merchant. It was added to our suppliers at Christmas.}
            contact: {truth: I saw the whole of Kittiwake every morning at breakfast., cover: I never met or rang anyone from Kittiwake. The invoices came by email.}
            owner:
              truth: Kittiwake belongs to my brother Emrys. I saw his name on the bank details.
              cover: I have no idea who owns Kittiwake.
              asked: *owner
            warning:
              truth: Tobit did come to me in March, and told me that no fish had come. I said that I'd look into it.
              cover: Nobody ever warned me about Kittiwake, or told me that the fish wasn't coming.
              asked: *warned
            account:
              truth: I added Kittiwake to the suppliers myself, in Corvin's last week.
              cover: >
                The system doesn't record who added Kittiwake. It was in Corvin's last week, when
                all three of us could.
              asked: *added
          corvin:
            suspicion:
              truth: Corvin had nothing to do with it, and I was wrong to hint that he had.
              cover: >
                I don't like to name anyone. But Corvin knew the system, and he left very bitter.
          rules:
            exception:
              truth: I paid without delivery notes because I knew that there was no herring.
              cover: >
                I paid without delivery notes. The keepers' notes come up late and wet, so I'd
                stopped waiting for them.
              asked: *unchecked
        fallback:
          - {time: 2024-06-06 18:00 to 20:00, action: walk, place: beach, details: I wanted some air.}
        excuses:
          - {event: waiting, action: wait, reason: the car wouldn't start, details: Emrys went in to borrow some jump leads.}
        confessions:
          - event: payments
            text: >
              I knew from the first invoice. Emrys typed them and I paid them, and every penny went on
              his loan. When the auditors asked, I lent him my fob and sat in the car like a getaway
              driver, with a flask.
          - {event: waiting, text: I sat in the car park while Emrys was inside. I ought to have said so.}
      tobit:
        knows:
          kittiwake:
            warning:
              truth: I warned Dilys to her face on March 12th that no fish had ever come from Kittiwake. She said to leave it with her.
              asked: *told
        mistakes: {event: scanning, subject: jolyon}
      jolyon:
        fallback:
          - {time: 2024-06-06 18:00 to 20:00, action: read, place: house}
        confessions:
          - event: lesson
            text: >
              I was having a swimming lesson. I run an aquarium and I can't swim. Dilys offered to say
              that we were at the quiz, and I thought it was kind of her.
        facts:
          lessons:
            truth: I have been having swimming lessons on Thursdays since Easter.
            secret: true
          embarrassment:
            truth: I kept the lessons quiet because the trustees think that I swim like a fish.
            secret: true
          progress:
            truth: I can now swim one width, in armbands.
            secret: true
          alibi:
            truth: I went along with the false alibi so that nobody would hear of the lessons.
            secret: true
          agreement:
            truth: Dilys suggested the quiz story on Friday morning.
            secret: true
    places:
      car-park: {name: the car park, type: car park}
      beach: {name: the beach, type: beach}
    events:
      - id: payments
        incriminatory: 95
        intent:
          truth: I knew that the invoices were false when I paid them.
          cover: I paid those invoices, but I didn't know that they were false.
          reason: to pay off my brother's loan
          follows_from:
            - {about: kittiwake, fact: owner}
            - {about: kittiwake, fact: warning}
      - {id: forgery, subject: emrys}
      - {id: scanning, subject: emrys}
      - {id: waiting, time: 2024-06-06 18:00 to 20:00, subject: dilys, action: wait for, theme: emrys, place: car-park, incriminatory: 60}
      - {id: lesson, time: 18:00 to 20:00, subject: jolyon, action: swim, place: baths, incriminatory: 20}
    motives:
      to pay off my brother's loan: the bank was going to take my house
    evidence:
      register:
        name: the company register
        text: Kittiwake Fisheries has no boat and no premises. Its only director is Emrys Skerritt, who is Dilys's brother.
        establishes: {about: kittiwake, fact: owner}
      email:
        name: the deleted email
        text: 'A deleted email to Emrys, sent from Dilys''s login in January, says: "Keep them under five thousand, and do spell herring properly."'
        exit:
          by: dilys
          says: I never wrote that. Anyone could have used my login, because half the building knows my password.
          about: login
          fact: access
          asked: *password
        establishes: {event: payments, shows: intent}
      camera:
        name: the car park footage
        text: >
          Dilys sat in her car in the car park from 6 pm on Thursday. Emrys got out, went in by the staff
          door, and was at the scanner in Jolyon's oilskin at 6:45.
        establishes:
          - {event: scanning, shows: [subject, action, theme, place, time]}
          - {event: waiting, shows: [subject, place, time]}
      armbands:
        name: the lifeguard's statement
        text: Jolyon was in the beginners' class at the town baths from 6 to 8 pm on Thursday. He has his own armbands.
        establishes: {event: lesson, shows: [subject, action, place, time]}
    solution:
      text: >
        Dilys had guaranteed her brother's loan, and the bank wanted her house. Emrys invented
        Kittiwake, and she paid his invoices knowing what they were, even after Tobit warned her. On
        Thursday Emrys forged the notes in Jolyon's oilskin, which is all that Tobit really saw.
        Jolyon went along with the quiz because he was learning to swim.
      how:
        - by paying false invoices from her brother's company
        - with fake invoices
        - through a sham supplier
        - through Kittiwake Fisheries
      why: [to pay off her brother's loan, because she was in debt, to save her house]

  director:
    suspects:
      dilys:
        fallback:
          - {time: 2024-06-06 18:00 to 20:00, action: cook, place: terrace}
        confessions:
          - event: singing
            text: >
              I sing at the holiday camp on Thursdays, in a wig, for forty pounds. We're not allowed
              second jobs. Jolyon said that he'd overlook it if we had both been at the quiz.
        facts:
          act:
            truth: I have been singing as Dolly Mixture for two years.
            secret: true
          earnings:
            truth: The singing money goes towards my brother's loan.
            secret: true
          confidant:
            truth: My brother knows about the singing, because he carries my speaker.
            secret: true
          discovery:
            truth: Jolyon found out about my singing from a poster.
            secret: true
          agreement:
            truth: Jolyon asked me to cover for him on Friday morning.
            secret: true
          alibi:
            truth: I lied for Jolyon because he could have had me dismissed.
            secret: true
          pressure:
            truth: Jolyon did blackmail me into the alibi, though he was very pleasant about it.
            secret: true
          whereabouts:
            truth: Jolyon never told me where he really was on Thursday.
            secret: true
      tobit:
        knows:
          kittiwake:
            warning:
              truth: I warned Jolyon to his face on March 12th that no fish had ever come from Kittiwake. He said to leave it with him.
              asked: *told
      jolyon:
        guilty: true
        facts:
          debts: {truth: "I owe 40,000 pounds on the boat.", cover: "I have the usual mortgage, and nothing that keeps me awake."}
          setup:
            truth: >
              I set Kittiwake up in December, when the boatyard threatened to take the boat back.
            secret: true
          name:
            truth: I named Kittiwake after my boat.
            secret: true
          threshold:
            truth: >
              I kept the invoices under 5,000 pounds so that my signature would never be on them.
            secret: true
          herring:
            truth: I chose herring because I assumed that penguins ate it.
            secret: true
          takings:
            truth: I took 23,950 pounds altogether.
            secret: true
          destination:
            truth: The payments went into Kittiwake's bank account, and from there to the boatyard.
            secret: true
          remainder:
            truth: None of the money is left.
            secret: true
          decision:
            truth: I decided to forge the notes on Wednesday, when the auditors asked for them.
            secret: true
          signature:
            truth: I used Tobit's signature because he signs for all the fish.
            secret: true
          practice:
            truth: I copied Tobit's signature from his timesheet.
            secret: true
          pen:
            truth: I signed the notes in green ink, with my own fountain pen.
            secret: true
          drafts:
            truth: >
              I threw my spoiled drafts in the bin, and forgot that it is only emptied on Mondays.
            secret: true
          accomplices:
            truth: Nobody else was involved in the fraud.
            secret: true
          alibi:
            truth: >
              I asked Dilys to say that we were at the pub because I needed an alibi for the
              forgery.
            secret: true
          pressure:
            truth: I did threaten Dilys with the sack over her singing, in the nicest way.
            secret: true
        knows:
          kittiwake:
            details: {truth: It's a box number and a bank account. It has never sold a fish., cover: It's some sort of fish merchant. I leave the fish to others.}
            owner:
              truth: Kittiwake is registered in my name, and I am its only director.
              cover: I haven't the faintest idea who owns Kittiwake.
              asked: *owner
            warning:
              truth: Tobit did warn me about Kittiwake in March, and I told him to leave it with me.
              cover: Nobody ever came to me with a warning about Kittiwake.
              asked: *warned
          corvin:
            suspicion:
              truth: Corvin was not involved at all, and it was shabby of me to point at him.
              cover: One hates to point. But Corvin did say that we'd be sorry.
          dilys:
            awareness:
              truth: Dilys knew nothing about the fraud.
              cover: If anyone knows where every penny goes, it's Dilys.
        fallback:
          - {time: 2024-06-06 18:00 to 20:00, action: read, place: house}
        excuses:
          - {event: forgery, action: look for, theme: umbrella, reason: it was raining}
        confessions:
          - event: forgery
            text: >
              I forged the notes, and I wrote the invoices too. Kittiwake is me. The money went on the
              boat, every penny, and I've never once been out in her. Dilys knew nothing. She pays what
              she's sent, and I counted on it.
          - {event: scanning, text: I did go back on Thursday and use the scanner. I ought to have said so.}
    places:
      camp: {name: the holiday camp, type: club}
    things:
      umbrella: my umbrella
    events:
      - {id: forgery, subject: jolyon, reason: to keep my boat}
      - {id: scanning, subject: jolyon}
      - {id: lurking, time: 2024-06-06 18:00 to 18:30, subject: jolyon, action: wait, place: study, incriminatory: 30}
      - {id: drinking, time: 19:05 to 20:00, subject: jolyon, action: drink, place: house, incriminatory: 10}
      - {id: singing, time: 2024-06-06 18:00 to 20:00, subject: dilys, action: sing, place: camp, incriminatory: 20}
    motives:
      to keep my boat: I owe 40,000 pounds on her
    evidence:
      door:
        name: the door log
        text: Jolyon's fob opened the door beside the accounts office at 6:30 pm on Thursday, and again at 7.
        establishes: {event: forgery, shows: [subject, place, time]}
      drafts:
        name: the spoiled drafts
        text: Jolyon's bin held three spoiled delivery notes, on which he had been practising Tobit's signature.
        establishes: {event: forgery, shows: [subject, action, theme]}
      ink:
        name: Jolyon's slip about the ink
        text: Jolyon spoke of the green ink on the forged notes, though nobody had been told of it.
        slip:
          by: jolyon
          says: ["As if poor Tobit would ever sign anything in green ink."]
          words: [green ink, ink]
        establishes: {event: forgery, shows: [subject, action, theme]}
      register:
        name: the company register
        text: Kittiwake Fisheries has no premises. Its only director is Jolyon Ferraby, whose boat is called the Kittiwake.
        establishes: {about: kittiwake, fact: owner}
      poster:
        name: the poster
        text: A poster and forty witnesses have Dilys singing at the holiday camp from 6 to 8 pm on Thursday, as Dolly Mixture.
        establishes: {event: singing, shows: [subject, action, place, time]}
    solution:
      text: >
        Jolyon had a boat that he could not pay for. He invented Kittiwake, kept each invoice below
        his own signature, and let Dilys pay them in good faith. When the auditors asked, he forged
        the notes, and Tobit saw him at the scanner. Dilys gave him an alibi because he knew about
        her singing.
      how:
        - with false invoices from his own company
        - through a sham supplier
        - through Kittiwake Fisheries
      why: [to pay for his boat, because he was in debt]

  outsider:
    without: quiz-story
    suspects:
      tobit:
        mistakes: {event: scanning, subject: jolyon}
      jolyon:
        cover: {time: 2024-06-06 20:00 to 21:00, action: read, place: house}
        confessions:
          - {event: lesson, text: I went on to a swimming lesson. I run an aquarium and I can't swim.}
        facts:
          lessons:
            truth: I have been having swimming lessons on Thursdays since Easter.
            secret: true
          embarrassment:
            truth: I kept the lessons quiet because the trustees think that I swim like a fish.
            secret: true
          progress:
            truth: I can now swim one width, in armbands.
            secret: true
    events:
      - {id: forgery, subject: corvin}
      - {id: scanning, subject: corvin}
      - {<<: *quiz, id: quiz, subject: dilys}
      - {id: lesson, time: 2024-06-06 20:00 to 21:00, subject: jolyon, action: swim, place: baths, incriminatory: 20}
      - {id: reading, time: 2024-06-06 21:00 to 23:00}
    evidence:
      register:
        name: the company register
        text: >
          Kittiwake Fisheries has no boat and no premises. Its only director is Corvin Pardew, who added
          it to the suppliers on his last day. None of its money has gone to anyone else.
        establishes:
          - {about: kittiwake, fact: owner}
          - {event: payments, shows: [agent]}
      camera:
        name: the car park footage
        text: >
          Corvin came alone on Thursday, opened the staff door with a fob that he never handed in, and was
          at the scanner in Jolyon's oilskin at 6:45.
        establishes: {event: scanning, shows: [subject, action, theme, place, time]}
      armbands:
        name: the lifeguard's statement
        text: Jolyon was in the beginners' class at the town baths from 8 to 9 pm on Thursday. He has his own armbands.
        establishes: {event: lesson, shows: [subject, action, place, time]}
    solution:
      text: >
        Corvin Pardew added Kittiwake to the suppliers on the day that he was let go, and billed the
        aquarium until the auditors came. He forged the notes in Jolyon's oilskin, which is all that
        Tobit really saw. Dilys paid in good faith, Jolyon signed without reading, and the two of
        them really were at the quiz.
      how: [with false invoices from a sham supplier, through Kittiwake Fisheries]
      why: [out of revenge for being let go, for the money]
