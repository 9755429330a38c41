- after: ['', 'On Thursday, October 16th, 1958, between 7 and 7:30 am, somebody rigged the weighbridge at Skelderby cattle market. Every beast weighed light, and the dealer Jethro Maule bought cheap all morning. Wilfred Garbutt is the weighman. Hilda Thwaite, a farmer who complained, is here as a witness. You hold: 1. The gate book: The gateman wrote that Garbutt went into the weigh house at 7 am. Ask
      anything, in your own words. You have 4 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Hilda Thwaite". If two stories differ,
      tell one suspect what the other said. Wilfred Garbutt sits down. "I''m here, as you asked. What do you want to know?"']
  question: What is your job at the market, Mr Garbutt?
  replies: |
    good prose I am the weighman. I read the beam and write out the tickets.
    wrong nothing I don't know.
    wrong prose Mr Pickersgill is the auctioneer and chairman of the market company.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose It has pens for three hundred head.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong story I worked.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['What is your job at the market, Mr Garbutt?', I am the weighman. I read the beam and write out the tickets.]
  question: What does that bring in on a Friday?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    good prose I get eight pounds ten a week.
    wrong story I copied the tickets.
    wrong stance I've never sat down and totted it up. Go by the figures, if you have them.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: ['What is your job at the market, Mr Garbutt?', I am the weighman. I read the beam and write out the tickets.]
  question: Where does each slip go once you've filled it in?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    good prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose It was raining stair rods.
    wrong story I copied the tickets in the weigh house.
    wrong story I weighed the cattle in the weigh house.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
- after: ['What is your job at the market, Mr Garbutt?', I am the weighman. I read the beam and write out the tickets.]
  question: Does anybody check your readings?
  replies: |
    good stance No, only me, as far as I know.
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    weak prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose I swept down and sharpened my pencils.
    wrong story I weighed the cattle.
    wrong story I copied the tickets.
    weak stance Not as closely as it'll be looked at now, I imagine.
    weak stance Somebody ought to, by rights. What ought to happen and what does aren't always the same.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
- after: ['What is your job at the market, Mr Garbutt?', I am the weighman. I read the beam and write out the tickets.]
  question: could you write down any number you liked
  replies: |
    weak nothing No, not really.
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose The cattle market has pens for three hundred head.
    weak prose The top copy goes to the ring and the carbon stays in the book.
    wrong story I copied the tickets.
    wrong story I weighed the cattle.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance Yes, so long as I can read it over before I sign.
    wrong stance Nothing I could give you word for word.
- after: ['What is your job at the market, Mr Garbutt?', I am the weighman. I read the beam and write out the tickets.]
  question: How long have you been there?
  replies: |
    good prose I have been at the market twenty-two years, barring the war.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose It was raining stair rods.
    wrong prose I swept down and sharpened my pencils.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong story I copied the tickets.
    wrong story I worked.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['How long have you been there?', 'I have been at the market twenty-two years, barring the war.']
  question: Which regiment were you with?
  replies: |
    good prose I was a farrier with the Veterinary Corps in Italy.
    wrong nothing Nothing worth mentioning.
    wrong prose The cattle market has pens for three hundred head.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong story I weighed the cattle.
    wrong story I copied the tickets.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
- after: ['How long have you been there?', 'I have been at the market twenty-two years, barring the war.']
  question: Does a house come with the post?
  replies: |
    wrong nothing I don't know, to be honest.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    good prose I live at 4 Tenter Row. It belongs to the market company.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I copied the tickets.
    wrong story I weighed the cattle.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['How long have you been there?', 'I have been at the market twenty-two years, barring the war.']
  question: Any complaints in all that time?
  replies: |
    good nothing No, not especially.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose I swept down and sharpened my pencils.
    wrong prose Half the market stopped to listen.
    wrong story I copied the tickets.
    wrong story I worked.
    weak stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: ['How long have you been there?', 'I have been at the market twenty-two years, barring the war.']
  question: so nobody knows that machine better than you
  replies: |
    weak nothing I wouldn't put it like that.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    good prose I have been at the market twenty-two years, barring the war.
    wrong prose Mr Pickersgill is the auctioneer and chairman of the market company.
    wrong story I copied the tickets.
    wrong stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
    wrong stance You could find a reason for nearly anybody, if you dug. Having one isn't doing it.
    weak stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
- after: ['How long have you been there?', 'I have been at the market twenty-two years, barring the war.']
  question: How is a beast normally weighed?
  replies: |
    wrong prose We put a hundred and twelve head through.
    weak stance There's a routine, and people mostly stick to it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose There was talk of fetching the inspector.
    wrong story I argued with Hilda about the bullocks.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    weak stance One thing after another, in the same order each time, and you look it over at the end. It's more habit than science.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['How is a beast normally weighed?', We put a hundred and twelve head through.]
  question: Talk me through your routine before the first animal goes on.
  replies: |
    wrong stance Now and then. I don't keep to a routine.
    wrong nothing I don't know what you're referring to.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    wrong stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
- after: ['How is a beast normally weighed?', We put a hundred and twelve head through.]
  question: Did any of them give you trouble that day?
  replies: |
    weak story No, never.
    wrong nothing I don't know, to be honest.
    wrong prose There was talk of fetching the inspector.
    wrong prose Half the market stopped to listen.
    wrong prose I gave them maple peas and scraped the perches.
    good prose One heifer jumped the rail and broke a gate.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong story I had breakfast.
    wrong story I copied the tickets.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I knew perfectly well what I was doing, if that's the question.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['How is a beast normally weighed?', We put a hundred and twelve head through.]
  question: Is that more than usual?
  replies: |
    wrong stance Now and then. It's nothing unusual.
    good nothing No, not really.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose I take a half of mild on market day and no more.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    weak stance It never struck me as anything to remark on. Things aren't done the same way every day.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
    wrong stance More often than not. Things do wander, though.
- after: ['How is a beast normally weighed?', We put a hundred and twelve head through.]
  question: and every one of them came up light?
  replies: |
    wrong story Yes, I weighed the cattle.
    wrong prose Yes, one heifer jumped the rail and broke a gate.
    weak nothing I don't know, to be honest.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose We put a hundred and twelve head through.
    wrong prose I got two rows up before the light went.
    wrong prose They were six Shorthorns, rising three years old.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
    wrong stance They may believe every word. That doesn't make it so.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['How is a beast normally weighed?', We put a hundred and twelve head through.]
  question: Who has keys to the weigh house?
  replies: |
    good prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I don't know.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong story I weighed the cattle.
    wrong story I copied the tickets.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has keys to the weigh house?', There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.]
  question: What's his standing at the mart?
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing Nothing in particular.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
- after: ['Who has keys to the weigh house?', There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.]
  question: Describe the building for me.
  replies: |
    good prose It is a brick hut with a stove and one window onto the platform.
    weak made_up It's rather cramped and cluttered.
    wrong prose One heifer jumped the rail and broke a gate.
    weak stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I can't tell you much more than I have.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose It will take two tons.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
    wrong stance Middling height, plain clothes, an everyday sort of face. I know that fits half the country.
- after: ['Who has keys to the weigh house?', There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.]
  question: Has yours ever been out of your sight?
  replies: |
    good stance I don't stand guard over things every minute. Nobody does.
    weak nothing I couldn't say for sure.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose There was talk of fetching the inspector.
    wrong prose I got two rows up before the light went.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose We put a hundred and twelve head through.
    wrong story I weighed the cattle.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
- after: ['Who has keys to the weigh house?', There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.]
  question: who can open the safe
  replies: |
    weak prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    weak stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
    weak stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I couldn't tell you who.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong story I weighed the cattle.
    wrong story I copied the tickets.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Who has keys to the weigh house?', There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.]
  question: Tell me about Thursday morning.
  replies: |
    good story At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.
    weak prose I had bread and dripping and listened to the forecast. I gave them maple peas and scraped the perches.
    wrong nothing I can't tell you much more than I have.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose I get eight pounds ten a week.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong story I had breakfast.
    wrong story I worked.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
- after: [Tell me about Thursday morning., 'At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.']
  question: What did you have to eat before setting off?
  replies: |
    good prose I had bread and dripping and listened to the forecast.
    weak made_up Eggs and toast.
    weak stance Something plain and filling. I'm not an adventurous eater.
    wrong nothing Nothing in particular.
    weak story Breakfast.
    wrong prose The blue hen was off her food.
    wrong prose I got two rows up before the light went.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I take a half of mild on market day and no more.
    wrong story I had breakfast.
    wrong story I dug potatoes.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: [Tell me about Thursday morning., 'At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.']
  question: what was the weather doing
  replies: |
    good prose It was raining stair rods.
    weak made_up Windy, with the leaves blowing about.
    wrong nothing I've no idea.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose The blue hen was off her food.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I got two rows up before the light went.
    wrong story I fed the pigeons.
    wrong story I had breakfast.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance You'd have to ask whoever did it.
- after: [Tell me about Thursday morning., 'At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.']
  question: What time did you reach the market?
  replies: |
    good story I got there at 7:30 am.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I couldn't give you an exact time.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose It is five minutes on foot from the market.
    wrong prose Half the market stopped to listen.
    wrong prose It has pens for three hundred head.
    wrong prose I take a half of mild on market day and no more.
    good story I worked on Thursday, from 7:30 am until 10 am.
    wrong story I copied the tickets on Thursday, from 2:30 pm until 6 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: [Tell me about Thursday morning., 'At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.']
  question: Didn't the weights strike you as low?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose The blue hen was off her food.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I weighed the cattle.
    wrong story I had breakfast.
    weak stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance You could make a could-have out of almost anybody. I didn't.
    good stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: [Tell me about Thursday morning., 'At about 6 am I had breakfast at home and fed the pigeons. Then I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm.']
  question: Are you married?
  replies: |
    good prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong nothing No, not especially.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose The blue hen was off her food.
    wrong prose It is five minutes on foot from the market.
    wrong prose I got two rows up before the light went.
    wrong story I had breakfast.
    wrong story I worked.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Are you married?', 'There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.']
  question: Is your missus keeping well?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    good prose She had a stroke in April and has lost the use of her right side.
    weak prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I fed the pigeons.
    wrong story I had breakfast.
    wrong stance You'll have later news of them than I have. I wish you'd tell me.
    wrong stance Most people keep something to themselves. I don't go prying.
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
- after: ['Are you married?', 'There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.']
  question: Is she under the same roof as you?
  replies: |
    wrong nothing I don't know, to be honest.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    good prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I weighed the cattle.
    wrong story I fed the pigeons.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I'm no doctor. I took her as I found her, and it didn't cross my mind to test her.
    wrong stance Nothing that need stop us. If I want a doctor, I'll say.
- after: ['Are you married?', 'There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.']
  question: When is Dennis due home?
  replies: |
    wrong nothing I didn't note the time.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I fed the pigeons on Thursday, at 7 am.
    wrong story I had breakfast on Thursday, at 6 am.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance A fair while now. Long enough that I've stopped noticing the place.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
- after: ['Are you married?', 'There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.']
  question: how long have you been wed
  replies: |
    wrong story I couldn't tell you, that far back. Anything before Thursday is a blur.
    wrong story There's no more to it than that.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I visited Mabel.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance A fair while now. Long enough to know their ways.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['Are you married?', 'There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.']
  question: How is Mabel?
  replies: |
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    weak prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    good prose She had a stroke in April and has lost the use of her right side.
    wrong story I visited Mabel.
    wrong stance Much the age she looked, I'd say. I never asked her outright.
    wrong stance You'll have later news of her than I have. It's been a bad time all round.
    wrong stance Some days better than others. I've learned not to take it to heart.
- after: ['How is Mabel?', She is Mrs Garbutt. She used to play the chapel harmonium.]
  question: Has she been taken poorly?
  replies: |
    good prose She had a stroke in April and has lost the use of her right side.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    weak prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose Hilda Thwaite is a good stockwoman who always thinks her cattle heavier than they are.
    wrong story I had breakfast.
    wrong story I weighed the cattle.
    wrong stance I wasn't counting her glasses, so I wouldn't swear to her condition.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
    wrong stance Up and down, I'd imagine, like the rest of us. I couldn't see inside her head.
- after: ['How is Mabel?', She is Mrs Garbutt. She used to play the chapel harmonium.]
  question: Are you a God-fearing man yourself?
  replies: |
    good prose I am chapel. I have been a steward there since 1949.
    wrong nothing No, not really.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose I owe no man a penny.
    wrong prose I am fifty-three.
    wrong story I had breakfast.
    wrong story I weighed the cattle.
    weak stance I have my own feelings about that. A time like this does turn your mind to it.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['How is Mabel?', She is Mrs Garbutt. She used to play the chapel harmonium., 'Used to?']
  question: Why did she stop?
  replies: |
    wrong story I was visiting her.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose Half the market stopped to listen.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    good prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong stance It wasn't any one thing. It wore away a little at a time, until there wasn't enough left.
    wrong stance One has to stop somewhere. I don't pick the spot with an inquiry in mind.
    wrong stance Second thoughts, I took it. I suppose she looked at it again and liked it less.
- after: ['How is Mabel?', She is Mrs Garbutt. She used to play the chapel harmonium.]
  question: When did you last see her?
  replies: |
    good story On Thursday, from 6:30 pm until 8 pm, at Fairholme.
    good story I visited her on Thursday, from 6:30 pm until 8 pm.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing I couldn't give you an exact time.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    good story I visited Mabel on Thursday, from 6:30 pm until 8 pm.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['How is Mabel?', She is Mrs Garbutt. She used to play the chapel harmonium.]
  question: How well do you know Jethro Maule?
  replies: |
    good prose I know him to nod to across the ring.
    good stance As well as I've needed to. I wouldn't claim to know his mind.
    weak stance I've known him a while. We aren't especially close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He is loud, but he pays on the day.
    wrong prose He drives a new Humber.
    wrong story I worked.
    wrong story I fed the pigeons.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Well enough not to get lost. I couldn't draw you every corner.
- after: ['How well do you know Jethro Maule?', I know him to nod to across the ring.]
  question: Is he a straight sort, would you say?
  replies: |
    good prose He is loud, but he pays on the day.
    weak nothing I don't know, to be honest.
    wrong prose I know him to nod to across the ring.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong story I weighed the cattle.
    wrong story I had breakfast.
    good stance I never had much cause to doubt him. But anyone can get a thing wrong.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
- after: ['How well do you know Jethro Maule?', I know him to nod to across the ring.]
  question: You've never had a drink with him?
  replies: |
    good nothing No, I haven't.
    weak prose I know him to nod to across the ring.
    wrong prose He is loud, but he pays on the day.
    good prose No, I take a half of mild on market day and no more.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I had breakfast.
    wrong story I fed the pigeons.
    weak stance I'm not a great mixer. What I saw of him came about in the ordinary run of things.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance You make it sound as though I did something worse instead. I didn't.
- after: ['How well do you know Jethro Maule?', I know him to nod to across the ring.]
  question: did you speak to him thursday
  replies: |
    wrong story No, I argued with Hilda about the bullocks.
    weak stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    good nothing No, not that I remember.
    weak prose I know him to nod to across the ring.
    wrong prose He is loud, but he pays on the day.
    wrong prose Yes, I had bread and dripping and listened to the forecast.
    wrong prose I got two rows up before the light went.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I had breakfast.
    wrong story I dug potatoes.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
- after: ['How well do you know Jethro Maule?', I know him to nod to across the ring.]
  question: What does Maule do?
  replies: |
    wrong prose He drives a new Humber.
    weak stance Oh, he had his own line of things to see to. I could tell you more about the person than the work.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose I know him to nod to across the ring.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is loud, but he pays on the day.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong story I worked.
    wrong story I fed the pigeons.
    wrong stance Nothing he ever tried to get me keen on. I left him to it.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: ['What does Maule do?', He drives a new Humber., I meant his line of business.]
  question: Who does he supply?
  replies: |
    good prose He buys fat cattle for the Bradford butchers.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose He is loud, but he pays on the day.
    wrong prose He drives a new Humber.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I fed the pigeons.
    wrong story I weighed the cattle.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
    wrong stance Somebody he thought would take notice, I suppose. He didn't show me the envelope.
- after: ['What does Maule do?', He drives a new Humber.]
  question: Where does he lodge when he's in town?
  replies: |
    good prose He puts up at the Black Bull on market nights.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He drives a new Humber.
    wrong prose He is loud, but he pays on the day.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong story I fed the pigeons at home.
    wrong story I worked at the cattle market.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
    wrong stance The same place as ever, the last I knew. I never heard of him changing.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
- after: ['What does Maule do?', He drives a new Humber.]
  question: Where does a dealer get the money for that?
  replies: |
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose Jethro Maule drives a new Humber.
    good prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose Jethro Maule is loud, but he pays on the day.
    wrong story I worked at the cattle market.
    wrong story I weighed the cattle in the weigh house.
    weak stance Out of his own pocket, I always assumed. It's not a thing you ask people to their face.
    weak stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
    wrong stance What I have, I've got together a bit at a time, like anyone else.
- after: ['What does Maule do?', He drives a new Humber.]
  question: ever had a ride in it
  replies: |
    good nothing No.
    wrong prose He drives a new Humber.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong prose It was raining stair rods.
    wrong story I had breakfast.
    wrong story I weighed the cattle.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance I haven't done it now, never mind before.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['What does Maule do?', He drives a new Humber.]
  question: What do they pay you?
  replies: |
    good prose I get eight pounds ten a week.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong nothing I don't remember the figure.
    wrong prose He is loud, but he pays on the day.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I owe no man a penny.
    wrong story I worked.
    wrong story I weighed the cattle.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
- after: ['What do they pay you?', I get eight pounds ten a week.]
  question: Does much of that go over the bar?
  replies: |
    good nothing No, I don't.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose I get eight pounds ten a week.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong story I weighed the cattle.
    wrong story I worked.
    weak stance Now and then. I'm as happy with a quiet evening.
    wrong stance It's hard to think about anything else, just now.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['What do they pay you?', I get eight pounds ten a week.]
  question: What cut does the auctioneer get?
  replies: |
    good prose Mr Pickersgill takes threepence in the pound on every sale.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose Mr Pickersgill is the auctioneer and chairman of the market company.
    wrong prose We put a hundred and twelve head through.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose I swept down and sharpened my pencils.
    wrong story I weighed the cattle.
    wrong story I worked.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
    wrong stance I never checked what he had, and I won't call anyone a thief on a guess.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: ['What do they pay you?', I get eight pounds ten a week.]
  question: Is that enough to manage on?
  replies: |
    good nothing No, not especially.
    wrong prose I get eight pounds ten a week.
    wrong prose We put a hundred and twelve head through.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose I swept down and sharpened my pencils.
    wrong story I worked.
    wrong story I weighed the cattle.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance People find the money for what they want, and go without elsewhere.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: ['What do they pay you?', I get eight pounds ten a week.]
  question: when did you last get a rise
  replies: |
    wrong story On Thursday, from 2:30 pm until 6 pm.
    wrong nothing I didn't note the time.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose I get eight pounds ten a week.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I take a half of mild on market day and no more.
    wrong story I copied the tickets on Thursday, from 2:30 pm until 6 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['What do they pay you?', I get eight pounds ten a week.]
  question: Do you owe anybody money?
  replies: |
    good prose I owe no man a penny.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    weak nothing No, not especially.
    wrong prose I get eight pounds ten a week.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose Jethro Maule is loud, but he pays on the day.
    wrong prose We put a hundred and twelve head through.
    wrong story I worked.
    wrong story I weighed the cattle.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Nothing I was chasing them for.
- after: ['Do you owe anybody money?', I owe no man a penny.]
  question: What are the fees where your wife is?
  replies: |
    weak nothing I don't remember the figure.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I owe no man a penny.
    wrong prose We put a hundred and twelve head through.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    good prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong story I weighed the cattle.
    wrong story I fed the pigeons.
    weak stance More than I thought it should be, but about what anyone would have asked.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['Do you owe anybody money?', I owe no man a penny.]
  question: Is the roof over your head your own?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose We put a hundred and twelve head through.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I owe no man a penny.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong story I fed the pigeons.
    wrong story I had breakfast.
    wrong stance I'd no cause to panic that I could see.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: ['Do you owe anybody money?', I owe no man a penny.]
  question: Not even the doctor?
  replies: |
    wrong nothing I don't know what you're referring to.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose Jethro Maule is loud, but he pays on the day.
    good prose I owe no man a penny.
    wrong prose The blue hen was off her food.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I had breakfast.
    wrong story I fed the pigeons.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
- after: ['Do you owe anybody money?', I owe no man a penny.]
  question: got any savings
  replies: |
    good stance Not as much as I'd like. It goes out faster than one means it to.
    good nothing No, not really.
    wrong prose I owe no man a penny.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I swept down and sharpened my pencils.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I fed the pigeons.
    wrong story I worked.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
- after: ['Do you owe anybody money?', I owe no man a penny.]
  question: Who do you think tampered with it?
  replies: |
    good prose Young Alby is always larking about near the platform. I would ask him.
    weak story I don't know. I didn't see it.
    weak stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    good stance I've no idea, and I wouldn't want to guess at a name.
    weak nothing I couldn't tell you.
    wrong prose I swept down and sharpened my pencils.
    wrong prose The blue hen was off her food.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I worked.
    wrong story I fed the pigeons.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Who do you think tampered with it?', Young Alby is always larking about near the platform. I would ask him.]
  question: What's the boy employed to do?
  replies: |
    good prose He is the drover's lad who puts the beasts on the platform.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose He is sixteen.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose It was raining stair rods.
    wrong story I worked.
    wrong story I fed the pigeons.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
    wrong stance Keep your head, see that nobody's in danger, and tell whoever's in charge. It sounds simple on a quiet day.
- after: ['Who do you think tampered with it?', Young Alby is always larking about near the platform. I would ask him.]
  question: Has he even left school?
  replies: |
    wrong story No, not that I know of.
    wrong nothing I couldn't tell you. That's a question for him.
    good prose He is sixteen.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    weak prose He is the drover's lad who puts the beasts on the platform.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I had breakfast.
    wrong story I worked.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance That's how he may see it. I'd rather you went by what I've told you myself.
- after: ['Who do you think tampered with it?', Young Alby is always larking about near the platform. I would ask him.]
  question: Would a lad know how to rig a scale?
  replies: |
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong story Yes, someone rigged the weighbridge.
    wrong stance I've never had cause to try.
    wrong nothing Not that I know of.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose The weighbridge will take two tons.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    good stance I dare say they could manage, if they had to. I've never set them a test.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
    wrong stance I've trouble enough with the right key, some days.
- after: ['Who do you think tampered with it?', Young Alby is always larking about near the platform. I would ask him.]
  question: did you see him there at seven
  replies: |
    weak story No, I was on my own.
    good stance No, not that I noticed.
    good nothing No, not that I remember.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose He is sixteen.
    wrong prose I got two rows up before the light went.
    wrong prose I gave them maple peas and scraped the perches.
    wrong story I fed the pigeons.
    wrong story I had breakfast.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    weak stance I wasn't keeping track of where he might be.
- after: ['Who do you think tampered with it?', Young Alby is always larking about near the platform. I would ask him.]
  question: When was the machine last inspected?
  replies: |
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong nothing I couldn't give you an exact time.
    good prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose The weighbridge is an Avery steelyard, put in in 1926.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong prose I got two rows up before the light went.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['When was the machine last inspected?', Not so long ago that it was worrying me. It gets seen to when it needs it.]
  question: How often does the man from the county call?
  replies: |
    weak nothing I couldn't tell you.
    good prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose We put a hundred and twelve head through.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I fed the pigeons.
    wrong story I weighed the cattle.
    wrong stance When there's something to say. There's no pattern to it.
    wrong stance On and off. I never kept a record of their comings and goings.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['When was the machine last inspected?', Not so long ago that it was worrying me. It gets seen to when it needs it.]
  question: What load can it stand?
  replies: |
    good prose It will take two tons.
    wrong nothing I couldn't tell you.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I weighed the cattle.
    wrong story I fed the pigeons.
    wrong stance An ordinary sort, to look at. Good enough to keep honest people out.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Enough that you'd be sorry to lose it. I'd not trust myself with a figure.
- after: ['When was the machine last inspected?', Not so long ago that it was worrying me. It gets seen to when it needs it.]
  question: who sees to it
  replies: |
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong stance I don't know. I've been asking myself the same thing.
    wrong nothing I couldn't tell you who.
    weak prose I am the weighman. I read the beam and write out the tickets.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose I am fifty-three.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong stance Whoever gets to it first, or gives in first. It's more habit than rota.
    wrong stance Whoever the papers name. That's for the lawyers to say.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: [Bring in Hilda Thwaite, 'Hilda Thwaite sits down, as a witness and not a suspect. "I''ll help if I can. What would you like to know?"']
  question: How do you make your living?
  replies: |
    wrong nothing It didn't happen. How many more times?
    wrong nothing In the ordinary way. There was nothing to it.
    good prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose I am forty-seven.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance I've had nothing to escape from.
- after: [Bring in Hilda Thwaite, 'Hilda Thwaite sits down, as a witness and not a suspect. "I''ll help if I can. What would you like to know?"']
  question: What do you reckon this has cost you?
  replies: |
    weak inference 480 pounds.
    weak nothing I don't remember the figure.
    good prose I reckon that I was done out of forty-eight pounds.
    weak prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance By waiting until nobody was looking, I suppose. It needn't have taken long.
    wrong stance You've made up your mind about me. I don't accept it.
- after: [Bring in Hilda Thwaite, 'Hilda Thwaite sits down, as a witness and not a suspect. "I''ll help if I can. What would you like to know?"']
  question: What made you complain?
  replies: |
    wrong nothing It made sense at the time. It still does.
    weak prose I reckon that I was done out of forty-eight pounds.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose I am forty-seven.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance There was nothing to keep me, and I was ready to go.
    weak stance You get used to how things usually are. Anything different sticks out before you can say why.
- after: [Bring in Hilda Thwaite, 'Hilda Thwaite sits down, as a witness and not a suspect. "I''ll help if I can. What would you like to know?"']
  question: are you the only one who noticed
  replies: |
    weak nothing No, not really.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance I think about what it does to people, my being questioned like this. Of course I do.
- after: [Bring in Hilda Thwaite, 'Hilda Thwaite sits down, as a witness and not a suspect. "I''ll help if I can. What would you like to know?"']
  question: Tell me about your farm.
  replies: |
    good prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong nothing That's all there is.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Ordinary enough. Some scrapes, some good summers, and it was over sooner than I'd have liked.
- after: [Tell me about your farm., I farm a hundred and forty acres at High Scar. Beef and a few sheep.]
  question: Is it a long way from town?
  replies: |
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    wrong nothing Not that I know of.
    good prose It is six miles up the dale.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong story I loaded the bullocks.
    wrong story I worked.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
- after: [Tell me about your farm., I farm a hundred and forty acres at High Scar. Beef and a few sheep.]
  question: Have you a man about the place?
  replies: |
    good story No.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose It is six miles up the dale.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    wrong prose Jethro Maule is a big red man in a camel coat and yellow boots.
    wrong story I worked.
    wrong story I loaded the bullocks.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I can imagine. They're never so keen to say it to my face.
- after: [Tell me about your farm., I farm a hundred and forty acres at High Scar. Beef and a few sheep.]
  question: Does it pay?
  replies: |
    wrong nothing Not that I know of.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose It is six miles up the dale.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I worked.
    wrong story I loaded the bullocks.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance You're asking the wrong person. I didn't do it.
    wrong stance People find the money for what they want, and go without elsewhere.
- after: [Tell me about your farm., I farm a hundred and forty acres at High Scar. Beef and a few sheep.]
  question: how many head do you keep
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose The cattle market has pens for three hundred head.
    weak prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose It is six miles up the dale.
    wrong prose The weighbridge will take two tons.
    wrong story I loaded the bullocks.
    wrong story I worked.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: [Tell me about your farm., I farm a hundred and forty acres at High Scar. Beef and a few sheep.]
  question: What did you sell on Thursday?
  replies: |
    good story I sold the bullocks to Jethro.
    wrong nothing Nothing much.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose The cattle market has pens for three hundred head.
    wrong story I worked.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['What did you sell on Thursday?', I sold the bullocks to Jethro.]
  question: What breed were they?
  replies: |
    good prose They were six Shorthorns, rising three years old.
    wrong stance I don't keep any animals.
    wrong nothing Nothing much.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance I got the tone more than the words, and I'd only be making those up.
- after: ['What did you sell on Thursday?', I sold the bullocks to Jethro.]
  question: What did the lot fetch?
  replies: |
    wrong prose He outbid everybody by a shilling and never blinked.
    weak nothing I couldn't give you an exact figure.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose They were six Shorthorns, rising three years old.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Not every word, by any means. I'd not want to fill the gaps with guesses.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: ['What did you sell on Thursday?', I sold the bullocks to Jethro.]
  question: Had you dealt with him before?
  replies: |
    good story No, that was the only time.
    good nothing No, not that I remember.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He would skin a flea for the hide.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong story I sold the bullocks to Jethro.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
- after: ['What did you sell on Thursday?', I sold the bullocks to Jethro.]
  question: why sell if you thought the weight was wrong
  replies: |
    weak nothing It made sense at the time. It still does.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    weak stance If I part with a thing, it's because the money's more use to me.
    wrong stance You get used to how things usually are. Anything different sticks out before you can say why.
    wrong stance I wasn't on the lookout. You miss a lot when your mind's on your own affairs.
- after: ['What did you sell on Thursday?', I sold the bullocks to Jethro.]
  question: What should the bullocks have weighed?
  replies: |
    good prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong nothing Nothing much.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong story I loaded the bullocks.
    wrong story I sold the bullocks to Jethro.
    wrong stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
- after: ['What should the bullocks have weighed?', 'They taped at eleven hundredweight each, and the tickets said ten.']
  question: When did you measure them?
  replies: |
    wrong nothing I didn't check the time.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    good prose I put the tape round each one before he went up the ramp.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong story I sold the bullocks to Jethro on Thursday, from 10 am until 2 pm.
    weak story I loaded the bullocks on Thursday, at 6 am.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    wrong stance A while ago, along with other things. It wasn't a special trip.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
- after: ['What should the bullocks have weighed?', 'They taped at eleven hundredweight each, and the tickets said ten.']
  question: What was the going rate for beef that day?
  replies: |
    wrong nothing Nothing worth telling.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I put the tape round each one before he went up the ramp.
    good prose Fat cattle were making eight pounds a hundredweight.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose They were six Shorthorns, rising three years old.
    wrong story I loaded the bullocks.
    wrong story I sold the bullocks to Jethro.
    wrong stance It began like any other. I didn't know I'd be asked to account for it.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['What should the bullocks have weighed?', 'They taped at eleven hundredweight each, and the tickets said ten.']
  question: How reliable is a tape?
  replies: |
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose They were six Shorthorns, rising three years old.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance I'd say they could get a thing wrong, the same as any of us. I'd check before I built on it.
    wrong stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance In principle you put down what, when and who. It's only as good as the person doing it.
- after: ['What should the bullocks have weighed?', 'They taped at eleven hundredweight each, and the tickets said ten.']
  question: Couldn't they have lost that on the journey?
  replies: |
    weak story No, not as far as I know.
    weak nothing Couldn't say.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong story I sold the bullocks to Jethro.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance You're assuming I did it. I didn't.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
- after: ['What should the bullocks have weighed?', 'They taped at eleven hundredweight each, and the tickets said ten.']
  question: How much did you lose?
  replies: |
    weak inference 480 pounds.
    good prose I reckon that I was done out of forty-eight pounds.
    wrong stance Nothing I care to make a tragedy of. Nobody keeps an honest tally of losses.
    weak nothing I couldn't give you an exact figure.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['How much did you lose?', 480 pounds., 'That''s the sale price, surely.']
  question: How much were you diddled by?
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    good prose I reckon that I was done out of forty-eight pounds.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance You're assuming I used any. I don't accept that.
- after: ['How much did you lose?', 480 pounds.]
  question: Will it leave you unable to meet the bank?
  replies: |
    weak stance I hope it won't come to that. I haven't thought beyond today.
    wrong nothing Not that I know of.
    wrong prose He outbid everybody by a shilling and never blinked.
    good prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose The weighbridge will take two tons.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong story I sold the bullocks to Jethro.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance More often than not. Things do wander, though.
    wrong stance I could always do with more. Show me someone who couldn't.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
- after: ['How much did you lose?', 480 pounds.]
  question: Have you been paid yet?
  replies: |
    wrong story No, never.
    weak nothing No. Don't think so.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose I reckon that I was done out of forty-eight pounds.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance I can't spend what I haven't had.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance There are two sides to every parting. Ask for my references, if you want the other one.
- after: ['How much did you lose?', 480 pounds.]
  question: do you expect to get it back
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    good nothing No, not really.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I reckon that I was done out of forty-eight pounds.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong story I sold the bullocks to Jethro.
    wrong story I loaded the bullocks.
    wrong stance I don't see that it falls to me to make it good.
    wrong stance I wish none of it had happened. That's not a confession.
    wrong stance I'd have had to take it first, and I didn't.
- after: ['How much did you lose?', 480 pounds.]
  question: What were you doing at seven that morning?
  replies: |
    good story I was waiting.
    wrong nothing There's nothing more to it.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose I am forty-seven.
    wrong prose I reckon that I was done out of forty-eight pounds.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose They were six Shorthorns, rising three years old.
    good story I waited for a while.
    wrong story I loaded the bullocks.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing at seven that morning?', I was waiting.]
  question: Why turn up three hours before the sale?
  replies: |
    good story Because I wanted a good pen.
    wrong nothing It made sense at the time. It still does.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose The cattle market has pens for three hundred head.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    good story I waited for a while because I wanted a good pen.
    wrong story I sold the bullocks to Jethro.
    wrong stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance If I turn a thing off, it's because it isn't wanted on. I don't give it much thought.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
- after: ['What were you doing at seven that morning?', I was waiting.]
  question: Any sign of life in that hut?
  replies: |
    wrong story No, I wasn't.
    weak nothing No, not really.
    good prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance I can't tell you what's become of it.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What were you doing at seven that morning?', I was waiting.]
  question: Waiting where, exactly?
  replies: |
    good story At the cattle market.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Wilfred's cottage is five minutes on foot from the market.
    good story I waited for a while at the cattle market.
    wrong story I phoned Mr Loame at the cattle market.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance Where your people will have it marked down. Go by that, because I don't care to picture it.
- after: ['What were you doing at seven that morning?', I was waiting.]
  question: who else was about
  replies: |
    good stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    weak nothing Nobody in particular.
    weak prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose I have known him since I was a girl.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: ['What were you doing at seven that morning?', I was waiting.]
  question: What do you think of Garbutt?
  replies: |
    good prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I don't give him much thought.
    wrong nothing Nothing much.
    weak prose I have known him since I was a girl.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong story I argued with Wilfred about the bullocks.
    wrong story I waited for a while.
    wrong stance It depends who you ask. Some always had more time for him than others.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Garbutt?', I would have trusted him with my purse. He has gone grey and quiet since the spring.]
  question: Do you two go back a long way?
  replies: |
    wrong nothing No, not really.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    good prose I have known him since I was a girl.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    weak stance Long enough to form an opinion. Not so long that they couldn't surprise me.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
- after: ['What do you think of Garbutt?', I would have trusted him with my purse. He has gone grey and quiet since the spring.]
  question: Who's the brains behind it, in your view?
  replies: |
    good prose I think Maule is at the bottom of it. He bid like a man who knew.
    weak stance How should I know?
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose I can read an ear mark across a field.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    weak stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Somebody kind, I hope. It's been on my mind.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['What do you think of Garbutt?', I would have trusted him with my purse. He has gone grey and quiet since the spring.]
  question: What happened in the spring?
  replies: |
    wrong story I was waiting at the cattle market.
    wrong nothing I've told you what there is.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I have known him since I was a girl.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    weak stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance If there's another, I can't tell you where it's gone.
- after: ['What do you think of Garbutt?', I would have trusted him with my purse. He has gone grey and quiet since the spring.]
  question: would have?
  replies: |
    wrong stance What are you asking me?
    weak prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose Jethro Maule would skin a flea for the hide.
    wrong prose The weighbridge will take two tons.
    wrong prose I have known him since I was a girl.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong story I waited for a while.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance Carry on with what? I never started.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance It depends on the night. Some things wake me and some don't.
- after: ['What do you think of Garbutt?', I would have trusted him with my purse. He has gone grey and quiet since the spring.]
  question: Have you heard any rumours about Maule?
  replies: |
    good prose I heard that Maule was barred from Penrith market.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    weak stance I keep out of gossip. Nothing has come my way.
    weak nothing No. Don't think so.
    wrong story No, never.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong story I sold the bullocks to Jethro.
    wrong story I waited for a while.
    weak stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['Have you heard any rumours about Maule?', I heard that Maule was barred from Penrith market.]
  question: Whose word have you got for that?
  replies: |
    good prose I had it from Alby Nunn. I didn't see it for myself.
    weak nothing Couldn't tell you.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I waited for a while.
    wrong story I sold the bullocks to Jethro.
    wrong stance If I passed the time of day with anyone, it was nothing that stuck. I've no conversation to add.
    wrong stance The only one leaning on me just now is you.
    wrong stance At this moment? You, mostly. It's not a comfortable chair to be in.
- after: ['Have you heard any rumours about Maule?', I heard that Maule was barred from Penrith market.]
  question: Was there anything odd in the way he was buying?
  replies: |
    good prose He outbid everybody by a shilling and never blinked.
    wrong stance No, same as ever.
    weak nothing No, not really.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose I heard that Maule was barred from Penrith market.
    good prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I waited for a while.
    wrong story I sold the bullocks to Jethro.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance It has its wear and tear, like anything. I'm no expert.
- after: ['Have you heard any rumours about Maule?', I heard that Maule was barred from Penrith market.]
  question: Barred for what?
  replies: |
    wrong nothing Nothing worth telling.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He would skin a flea for the hide.
    wrong story I waited for a while.
    wrong story I sold the bullocks to Jethro.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: ['Have you heard any rumours about Maule?', I heard that Maule was barred from Penrith market.]
  question: does the auctioneer know
  replies: |
    good stance I don't know what he knows. It didn't come from me.
    good nothing Ask him, not me.
    wrong prose Mr Pickersgill is the auctioneer and chairman of the market company.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I waited for a while.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['Have you heard any rumours about Maule?', I heard that Maule was barred from Penrith market.]
  question: What did you do after the argument?
  replies: |
    good story At about 2:30 pm I phoned Mr Loame at the cattle market. I spent the afternoon working at High Scar, until 9 pm.
    wrong nothing There's nothing more to it.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I waited for a while.
    wrong story I sold the bullocks to Jethro.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['What did you do after the argument?', 'At about 2:30 pm I phoned Mr Loame at the cattle market. I spent the afternoon working at High Scar, until 9 pm.']
  question: How soon did he turn out?
  replies: |
    weak stance I wasn't clocking him in. Any time I gave you would be a guess.
    wrong nothing Ask him, not me.
    good prose He came at five with his test weights and sealed the machine.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose He is the county inspector of weights and measures.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong story I phoned Mr Loame on Thursday, at 2:30 pm.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
- after: ['What did you do after the argument?', 'At about 2:30 pm I phoned Mr Loame at the cattle market. I spent the afternoon working at High Scar, until 9 pm.']
  question: And what is Loame, officially?
  replies: |
    good prose He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.
    good prose He is the county inspector of weights and measures.
    wrong nothing Ask him, not me.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose It is six miles up the dale.
    wrong story I phoned Mr Loame.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What did you do after the argument?', 'At about 2:30 pm I phoned Mr Loame at the cattle market. I spent the afternoon working at High Scar, until 9 pm.']
  question: What did you tell him?
  replies: |
    wrong prose He came at five with his test weights and sealed the machine.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing Nothing much.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose I have known him since I was a girl.
    wrong prose He is the county inspector of weights and measures.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong story I phoned Mr Loame.
    weak stance Only what it was. It didn't need a speech.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
- after: ['What did you do after the argument?', 'At about 2:30 pm I phoned Mr Loame at the cattle market. I spent the afternoon working at High Scar, until 9 pm.']
  question: why not ring us
  replies: |
    weak stance Why should I have? It didn't seem important.
    wrong nothing That's all there is.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He is the county inspector of weights and measures.
    weak story I phoned Mr Loame.
    wrong story I waited for a while.
    wrong stance When I get in touch with someone, it's because a thing's on my mind and won't wait. It's no deeper than that.
    wrong stance When people get in touch, it's because they want something, if only an ear. I never thought them any different.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: [Bring in Wilfred Garbutt, Wilfred Garbutt is brought back in.]
  question: Who's caring for your wife these days?
  replies: |
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong nothing I couldn't tell you.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I gave them maple peas and scraped the perches.
    wrong story I fed the pigeons.
    wrong story I worked.
    wrong stance Somebody kind, I hope. It's been on my mind.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance I'd like you to believe me, naturally. Two people can remember the same thing very differently.
- after: [Bring in Wilfred Garbutt, Wilfred Garbutt is brought back in.]
  question: What do you do with yourself outside work?
  replies: |
    wrong prose I am the weighman. I read the beam and write out the tickets.
    weak nothing Nothing in particular.
    wrong prose It was raining stair rods.
    wrong prose I swept down and sharpened my pencils.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I worked.
    weak story I fed the pigeons.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance The same small bothers coming round again and again. You no sooner clear one than there's another.
- after: [Bring in Wilfred Garbutt, Wilfred Garbutt is brought back in.]
  question: how does eleven hundredweight turn into ten
  replies: |
    wrong nothing I couldn't give you an exact figure.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose We put a hundred and twelve head through.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong prose I get eight pounds ten a week.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong story I weighed the cattle.
    wrong stance By chance, while I was seeing to something else. I wasn't searching for it.
    weak stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: [Bring in Wilfred Garbutt, Wilfred Garbutt is brought back in.]
  question: Where does Mabel live now?
  replies: |
    good prose She is in Fairholme nursing home, at six guineas a week.
    wrong stance At the address you'll have in your papers. I never heard of her having another.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    weak story I visited Mabel at Fairholme.
    wrong stance Wherever your people last had word of her. You'll have later news than I have.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: ['Where does Mabel live now?', 'She is in Fairholme nursing home, at six guineas a week.']
  question: What put her in there?
  replies: |
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    good prose She had a stroke in April and has lost the use of her right side.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong story I visited Mabel.
    wrong stance I suppose she had her own reasons. I'd only be guessing at them.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
- after: ['Where does Mabel live now?', 'She is in Fairholme nursing home, at six guineas a week.']
  question: Did you look in on her on market day?
  replies: |
    wrong story No, I did not.
    wrong stance There was nothing I was in a position to do for her.
    wrong nothing No, I don't think so.
    wrong prose I take a half of mild on market day and no more.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose My cottage is five minutes on foot from the market.
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong story I had breakfast.
    good story I visited Mabel.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['Where does Mabel live now?', 'She is in Fairholme nursing home, at six guineas a week.']
  question: Who pays for that?
  replies: |
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong nothing I don't know.
    wrong prose Jethro Maule is loud, but he pays on the day.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose I get eight pounds ten a week.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong story I worked.
    wrong story I fed the pigeons.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Where does Mabel live now?', 'She is in Fairholme nursing home, at six guineas a week.']
  question: that leaves you about two quid a week
  replies: |
    wrong stance People do odd things. It doesn't make them criminals.
    wrong stance It's a long time, I know. I had nothing better to do.
    wrong prose I get eight pounds ten a week.
    weak nothing There's no more to it than that.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose We put a hundred and twelve head through.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I weighed the cattle.
    wrong story I fed the pigeons.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    weak stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance It didn't seem far at the time. I don't plan my life by the shortest line.
- after: ['Where does Mabel live now?', 'She is in Fairholme nursing home, at six guineas a week.', That's a lot on your wages.]
  question: How do you afford it?
  replies: |
    weak prose I owe no man a penny.
    good stance By going without other things. One manages.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose I get eight pounds ten a week.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose I live at 4 Tenter Row. It belongs to the market company.
    wrong story I had breakfast.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    wrong stance You've made up your mind about me. I don't accept it.
- after: ['How do you afford it?', I owe no man a penny.]
  question: Remind me what you take home.
  replies: |
    wrong story I had breakfast.
    wrong nothing Nothing worth mentioning.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I owe no man a penny.
    wrong prose My cottage is five minutes on foot from the market.
    wrong prose I got two rows up before the light went.
    wrong story I dug potatoes.
    wrong stance The most direct way, as a rule. My feet know it better than I know the names.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance Something plain and filling. I'm not an adventurous eater.
- after: ['How do you afford it?', I owe no man a penny.]
  question: Is your son in a position to chip in?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I swept down and sharpened my pencils.
    weak prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I fed the pigeons.
    wrong story I worked.
    wrong stance It has its good days and its bad ones, like anything you do for long enough.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['How do you afford it?', I owe no man a penny., That's not an answer.]
  question: Where does the money come from?
  replies: |
    good stance What I have, I've got together a bit at a time, like anyone else.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I owe no man a penny.
    weak prose I get eight pounds ten a week.
    wrong prose We put a hundred and twelve head through.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong story I worked at the cattle market.
    wrong story I fed the pigeons at home.
    wrong stance Out of their own pocket, I always assumed. It's not a thing you ask people to their face.
    weak stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: ['How do you afford it?', I owe no man a penny.]
  question: Has Maule been helping you out?
  replies: |
    good story No.
    wrong nothing I don't know, to be honest.
    weak prose I know him to nod to across the ring.
    wrong prose He is loud, but he pays on the day.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He drives a new Humber.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I worked.
    wrong story I had breakfast.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I could always do with more. Show me someone who couldn't.
- after: ['How do you afford it?', I owe no man a penny.]
  question: What is wrong with her?
  replies: |
    good prose She had a stroke in April and has lost the use of her right side.
    wrong nothing I don't know. You'd have to ask her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong story I visited Mabel.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Not as it should have, by all accounts. I'm going by other people's faces.
- after: ['What is wrong with her?', She had a stroke in April and has lost the use of her right side.]
  question: Did you bring her anything last time you went?
  replies: |
    wrong story No, I was alone.
    weak nothing No.
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong story I visited Mabel.
    wrong story I had breakfast.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['What is wrong with her?', She had a stroke in April and has lost the use of her right side.]
  question: Was she musical, before?
  replies: |
    wrong nothing I couldn't tell you. That's a question for her.
    good prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose The blue hen was off her food.
    wrong story I had breakfast.
    wrong story I visited Mabel.
    wrong stance I can't tie her to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I can't put anyone with her beyond what I've told you.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['What is wrong with her?', She had a stroke in April and has lost the use of her right side.]
  question: Will she recover?
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose The blue hen was off her food.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I had breakfast.
    wrong story I worked.
    weak stance You'll have later news of her than I have. I only wish none of it had happened.
    wrong stance Yes, more than I'd have guessed. It comes at odd moments.
    wrong stance I hope people will wait for the facts before they judge me.
- after: ['What is wrong with her?', She had a stroke in April and has lost the use of her right side., im sorry.]
  question: can she still talk
  replies: |
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose Yes, she had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose The blue hen was off her food.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong story I had breakfast.
    wrong story I worked.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Not in any depth. I only ever got what she chose to tell.
- after: ['What is wrong with her?', She had a stroke in April and has lost the use of her right side.]
  question: Where were you at six on Thursday evening?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I got two rows up before the light went.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I had bread and dripping and listened to the forecast.
    good story I dug potatoes at home.
    wrong story I visited Mabel at Fairholme.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Where were you at six on Thursday evening?', I was at home.]
  question: How far did you get with the spuds?
  replies: |
    weak stance Not far. I couldn't put a number on it.
    wrong nothing In the ordinary way. There was nothing to it.
    good prose I got two rows up before the light went.
    wrong prose It is five minutes on foot from the market.
    wrong prose High Scar is six miles up the dale.
    wrong prose I was a farrier with the Veterinary Corps in Italy.
    wrong prose I live at 4 Tenter Row. It belongs to the market company.
    wrong story I dug potatoes.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['Where were you at six on Thursday evening?', I was at home.]
  question: How long a walk is it from your door to the mart?
  replies: |
    good prose It is five minutes on foot from the market.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    weak stance Not far. I couldn't put a number on it.
    wrong nothing I don't know.
    wrong prose I got two rows up before the light went.
    wrong prose High Scar is six miles up the dale.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong story I dug potatoes.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    wrong stance I wasn't timing them. I'd hate to guess and have it held against them.
- after: ['Where were you at six on Thursday evening?', I was at home.]
  question: Did a neighbour see you?
  replies: |
    weak stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong story No, I haven't.
    good nothing I don't know, to be honest.
    wrong prose I got two rows up before the light went.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose It is five minutes on foot from the market.
    wrong prose The blue hen was off her food.
    wrong story I dug potatoes.
    wrong story I fed the pigeons.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    good stance Somebody may have. I wasn't looking out for witnesses.
- after: ['Where were you at six on Thursday evening?', I was at home.]
  question: not at the pub then
  replies: |
    wrong prose It is the dealers' inn, across the square.
    wrong nothing I don't know much about it.
    weak prose I got two rows up before the light went.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose I live at 4 Tenter Row. It belongs to the market company.
    good story I dug potatoes.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance You'd have to ask whoever did it.
- after: [Check that, 'Your officers check claim 25, "I was at home on October 16th at 6 pm", and something turns up. The potboy''s statement: The potboy saw Garbutt collect money from Maule at the Black Bull at six. You have 3 checks left.']
  question: What sort of house is the Black Bull?
  replies: |
    good prose It is the dealers' inn, across the square.
    wrong nothing I don't know.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I dug potatoes.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    weak stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    weak stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
- after: [Check that, 'Your officers check claim 25, "I was at home on October 16th at 6 pm", and something turns up. The potboy''s statement: The potboy saw Garbutt collect money from Maule at the Black Bull at six. You have 3 checks left.']
  question: Are you one for the ale?
  replies: |
    good nothing No, not especially.
    wrong prose I got two rows up before the light went.
    good prose I take a half of mild on market day and no more.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong story I dug potatoes.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
- after: [Check that, 'Your officers check claim 25, "I was at home on October 16th at 6 pm", and something turns up. The potboy''s statement: The potboy saw Garbutt collect money from Maule at the Black Bull at six. You have 3 checks left.']
  question: Why would a dealer be handing you cash?
  replies: |
    wrong nothing It seemed the sensible thing at the time.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose Jethro Maule is loud, but he pays on the day.
    wrong story I dug potatoes.
    wrong stance Cash is simple. It's paid and it's done with.
    wrong stance It seemed easier than not, at the time. I didn't look far enough ahead.
    wrong stance I suppose he thought it was worth it. I didn't press him for reasons.
- after: [Check that, 'Your officers check claim 25, "I was at home on October 16th at 6 pm", and something turns up. The potboy''s statement: The potboy saw Garbutt collect money from Maule at the Black Bull at six. You have 3 checks left.']
  question: want to think again about six oclock
  replies: |
    good story At 6 pm I was digging potatoes.
    weak nothing That's really all there is to tell.
    wrong prose I got two rows up before the light went.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose I had bread and dripping and listened to the forecast.
    weak story I dug potatoes.
    wrong story I had breakfast.
    wrong stance The things that go round anyone's head. What I'd left undone, and what was coming next.
    wrong stance That I'd like to know where these questions are heading.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
- after: [Check that, 'Your officers check claim 25, "I was at home on October 16th at 6 pm", and something turns up. The potboy''s statement: The potboy saw Garbutt collect money from Maule at the Black Bull at six. You have 3 checks left.']
  question: Where were you at 7:15 on Thursday morning?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose The blue hen was off her food.
    wrong prose I got two rows up before the light went.
    wrong prose It is five minutes on foot from the market.
    weak story I had breakfast at home.
    good story I fed the pigeons at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 7:15 on Thursday morning?', I was at home.]
  question: What did the birds get that morning?
  replies: |
    wrong nothing I've no idea.
    wrong prose The blue hen was off her food.
    good prose I gave them maple peas and scraped the perches.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose I got two rows up before the light went.
    weak story I fed the pigeons.
    wrong story I had breakfast.
    wrong stance Nothing I'd mind anyone seeing. I'm not in the habit of slipping people things.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['Where were you at 7:15 on Thursday morning?', I was at home.]
  question: Were any of them ailing?
  replies: |
    weak nothing Not that I know of.
    good prose The blue hen was off her food.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I got two rows up before the light went.
    wrong prose There was talk of fetching the inspector.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I fed the pigeons.
    wrong story I dug potatoes.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Where were you at 7:15 on Thursday morning?', I was at home.]
  question: Why would the gateman say otherwise?
  replies: |
    weak stance It's as I said. I'm sorry if it isn't very exciting.
    good stance I've told you what happened. I can't explain more than that.
    good nothing I've no idea.
    wrong prose The blue hen was off her food.
    wrong prose I gave them maple peas and scraped the perches.
    wrong prose I got two rows up before the light went.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I fed the pigeons.
    wrong story I dug potatoes.
    wrong stance I'm giving you figures out of my head. Set them down on paper and I dare say they'd come closer.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
    wrong stance I mind my own business. Until today I'd always heard that called a virtue.
- after: ['Where were you at 7:15 on Thursday morning?', I was at home.]
  question: what time did you leave the house
  replies: |
    wrong story I left at 6 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose There was talk of fetching the inspector.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong story I weighed the cattle on Thursday, from 10 am until 2 pm.
    wrong story I copied the tickets on Thursday, from 2:30 pm until 6 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: [Show the gate book, 'I can''t argue with that. Let me correct myself. I know I said I was at home, but that wasn''t so. I was in the weigh house at about 7 am, but I only lit the stove. The ink freezes in that hut.']
  question: Did it catch first go?
  replies: |
    wrong story No, not as far as I know.
    wrong nothing Not that I know of.
    good prose The sticks were damp and it took four matches.
    wrong prose I got two rows up before the light went.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong story I lit the stove.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
- after: [Show the gate book, 'I can''t argue with that. Let me correct myself. I know I said I was at home, but that wasn''t so. I was in the weigh house at about 7 am, but I only lit the stove. The ink freezes in that hut.']
  question: Can you see the platform from inside?
  replies: |
    good prose It is a brick hut with a stove and one window onto the platform.
    wrong stance Well enough to be sure of what I've told you.
    wrong nothing No, not really.
    wrong prose The sticks were damp and it took four matches.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose Yes, I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong story I lit the stove.
    wrong story I copied the tickets.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I've never made a study of the fittings. A minute at the place itself would settle it.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: [Show the gate book, 'I can''t argue with that. Let me correct myself. I know I said I was at home, but that wasn''t so. I was in the weigh house at about 7 am, but I only lit the stove. The ink freezes in that hut.']
  question: Ink freezing, in October?
  replies: |
    weak stance It wasn't sensible, I grant you. It's still what happened.
    weak stance It looks bad, I know. That doesn't make it what you think.
    wrong nothing That's really all there is to tell.
    wrong prose The sticks were damp and it took four matches.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose I swept down and sharpened my pencils.
    wrong prose Half the market stopped to listen.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong story I lit the stove.
    wrong story I worked.
    wrong stance Weather's never stopped me much. If you waited for a fine day you'd do nothing.
    wrong stance I don't stand guard over my things day and night. Do you?
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: [Show the gate book, 'I can''t argue with that. Let me correct myself. I know I said I was at home, but that wasn''t so. I was in the weigh house at about 7 am, but I only lit the stove. The ink freezes in that hut.']
  question: Why didn't you say so before?
  replies: |
    good stance I thought that if I told you, you'd stop looking at anyone else.
    wrong story Yes, I lit the stove.
    wrong nothing That's really all there is to tell.
    wrong prose The sticks were damp and it took four matches.
    wrong prose I got two rows up before the light went.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose There was talk of fetching the inspector.
    wrong prose We put a hundred and twelve head through.
    wrong story I lit the stove.
    wrong story I argued with Hilda about the bullocks.
- after: [Check that, 'Your officers check claim 26, "I lit the stove in the weigh house on October 16th from 7 am to 7:30 am because the ink freezes in that hut", and something turns up. The thumbprint: Garbutt''s thumbprint is pressed into the fresh lead with which the weighbridge was rigged. You have 2 checks left.']
  question: What make is the apparatus?
  replies: |
    weak stance One of the common ones. I don't pay much heed to the name on things.
    wrong nothing I don't know anything about that.
    wrong prose The sticks were damp and it took four matches.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose We put a hundred and twelve head through.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong story I lit the stove.
    wrong story I weighed the cattle.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: [Check that, 'Your officers check claim 26, "I lit the stove in the weigh house on October 16th from 7 am to 7:30 am because the ink freezes in that hut", and something turns up. The thumbprint: Garbutt''s thumbprint is pressed into the fresh lead with which the weighbridge was rigged. You have 2 checks left.']
  question: Who else could have let himself in?
  replies: |
    weak nothing I don't know.
    wrong prose The sticks were damp and it took four matches.
    wrong prose There was talk of fetching the inspector.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose We put a hundred and twelve head through.
    wrong story I lit the stove.
    wrong story I argued with Hilda about the bullocks.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: [Check that, 'Your officers check claim 26, "I lit the stove in the weigh house on October 16th from 7 am to 7:30 am because the ink freezes in that hut", and something turns up. The thumbprint: Garbutt''s thumbprint is pressed into the fresh lead with which the weighbridge was rigged. You have 2 checks left.']
  question: do you own a drill
  replies: |
    good stance No, I don't.
    wrong prose The sticks were damp and it took four matches.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose There was talk of fetching the inspector.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong story I lit the stove.
    wrong story I weighed the cattle.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: [Check that, 'Your officers check claim 26, "I lit the stove in the weigh house on October 16th from 7 am to 7:30 am because the ink freezes in that hut", and something turns up. The thumbprint: Garbutt''s thumbprint is pressed into the fresh lead with which the weighbridge was rigged. You have 2 checks left.']
  question: How long did the stove take to light?
  replies: |
    weak story Half an hour.
    weak nothing A fair while. I couldn't tell you exactly.
    good prose The sticks were damp and it took four matches.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose I got two rows up before the light went.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I lit the stove.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['How long did the stove take to light?', Half an hour.]
  question: Was the kindling wet or something?
  replies: |
    good prose The sticks were damp and it took four matches.
    wrong nothing I couldn't honestly say which.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose There was talk of fetching the inspector.
    wrong prose I got two rows up before the light went.
    wrong prose Half the market stopped to listen.
    wrong story I lit the stove.
    wrong story I weighed the cattle.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
    wrong stance Nothing that had no business there.
    wrong stance I can't add anything there. I wasn't studying their hands.
- after: ['How long did the stove take to light?', Half an hour.]
  question: What did you busy yourself with until the selling began?
  replies: |
    wrong nothing That's really all there is to tell.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose Half the market stopped to listen.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I take a half of mild on market day and no more.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I had breakfast.
    wrong story I weighed the cattle.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['How long did the stove take to light?', Half an hour.]
  question: Half an hour to light a stove?
  replies: |
    wrong story I know how it sounds. It was because the ink freezes in that hut.
    weak stance I know how it sounds. If I were making it up, I'd make up something better.
    weak stance It's a long time, I know. I had nothing better to do.
    wrong story Because the ink freezes in that hut.
    good prose The sticks were damp and it took four matches.
    wrong nothing That's really all there is to tell.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose My cottage is five minutes on foot from the market.
    wrong prose I got two rows up before the light went.
    wrong story I lit the stove.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['How long did the stove take to light?', Half an hour.]
  question: and nobody came in all that time
  replies: |
    wrong story I know how it sounds. It was because the ink freezes in that hut.
    weak stance I know I wasn't straight with you before, but this is the truth.
    wrong story Because the ink freezes in that hut.
    wrong nothing That's really all there is to tell.
    wrong prose The sticks were damp and it took four matches.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose We put a hundred and twelve head through.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong story I lit the stove.
    wrong story I copied the tickets.
    wrong stance My times are rough ones. Give or take a little at each end and there's no miracle in it.
    wrong stance It does seem out of all proportion. That's one reason you should look elsewhere.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
- after: ['How long did the stove take to light?', Half an hour.]
  question: Tell me about your pigeons.
  replies: |
    wrong stance I don't keep any animals.
    good prose I keep racing pigeons. I have sixteen in the loft.
    wrong nothing I don't know much about it.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose The sticks were damp and it took four matches.
    wrong prose My cottage is five minutes on foot from the market.
    wrong prose I got two rows up before the light went.
    wrong story I lit the stove.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Ordinary people, mostly ones I've known a good while. I've more acquaintances than real friends.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about your pigeons., I don't keep any animals.]
  question: How many birds have you got?
  replies: |
    good prose I keep racing pigeons. I have sixteen in the loft.
    wrong nothing I couldn't put a number on it.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose The sticks were damp and it took four matches.
    wrong prose We put a hundred and twelve head through.
    wrong prose The cattle market has pens for three hundred head.
    wrong story I lit the stove.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
    wrong stance More than I meant to. It goes quickly once you start.
- after: [Tell me about your pigeons., I don't keep any animals.]
  question: so that was a lie too
  replies: |
    weak stance I can see how it looks. It's still what happened.
    wrong story Because the ink freezes in that hut.
    wrong nothing That's really all there is to tell.
    good prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose The sticks were damp and it took four matches.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong prose I was a farrier with the Veterinary Corps in Italy.
    wrong prose I got two rows up before the light went.
    wrong story I lit the stove.
    weak stance I see what you'd like to make of it. I'd say it's a good deal less than you think.
    wrong stance It may have been. But that's a long way from putting a name to it, and further still from mine.
    wrong stance I've been over it in my head, naturally. Wouldn't you, if you knew you'd be asked?
- after: [Tell me about your pigeons., I don't keep any animals.]
  question: What did you do in the war?
  replies: |
    good prose I was a farrier with the Veterinary Corps in Italy.
    wrong stance It's a long story, and a dull one. I've had my ups and downs like anyone.
    wrong nothing Nothing in particular.
    wrong story I was lighting the stove in the weigh house.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose The sticks were damp and it took four matches.
    wrong prose I got two rows up before the light went.
    wrong story I lit the stove.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['What did you do in the war?', I was a farrier with the Veterinary Corps in Italy.]
  question: Is your boy in uniform too?
  replies: |
    wrong nothing I don't know. You'd have to ask him.
    wrong prose I was a farrier with the Veterinary Corps in Italy.
    good prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is sixteen.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong story I lit the stove.
    wrong stance Nothing about his clothes made me look twice. I notice faces more than outfits.
    wrong stance Leave my family out of it, please. If I want them protected, I'll ask you.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['What did you do in the war?', I was a farrier with the Veterinary Corps in Italy.]
  question: What age does that make you now?
  replies: |
    good prose I am fifty-three.
    wrong nothing Nothing worth mentioning.
    wrong prose Alby Nunn is sixteen.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose I was a farrier with the Veterinary Corps in Italy.
    wrong story I lit the stove.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
- after: ['What did you do in the war?', I was a farrier with the Veterinary Corps in Italy.]
  question: So you're handy with metal?
  replies: |
    weak nothing No, not really.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose The sticks were damp and it took four matches.
    wrong prose I have been at the market twenty-two years, barring the war.
    wrong prose It was raining stair rods.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong story I lit the stove.
    good stance I can manage what I need to. I wouldn't set up as a wizard.
    wrong stance No. That's not how I go about things.
    wrong stance I've a fair idea, yes. It's hardly a social call.
- after: ['What did you do in the war?', I was a farrier with the Veterinary Corps in Italy.]
  question: did you come straight back to the market after
  replies: |
    wrong story Yes, I was at the cattle market and in the weigh house.
    wrong nothing No, I didn't.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong prose It has pens for three hundred head.
    weak prose Yes, I have been at the market twenty-two years, barring the war.
    wrong prose I swept down and sharpened my pencils.
    wrong prose Yes, my cottage is five minutes on foot from the market.
    wrong story I worked.
    wrong story I weighed the cattle.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
    wrong stance Neither. You've skipped the part where I did it.
- after: ['What did you do in the war?', I was a farrier with the Veterinary Corps in Italy.]
  question: Who is Mr Pickersgill?
  replies: |
    good prose He is the auctioneer and chairman of the market company. He takes threepence in the pound on every sale.
    good prose He is the auctioneer and chairman of the market company.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong nothing There's not much I can tell you about it.
    wrong prose He takes threepence in the pound on every sale.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong story I lit the stove.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Pickersgill?', He is the auctioneer and chairman of the market company. He takes threepence in the pound on every sale.]
  question: Did he ask anything of you after the row?
  replies: |
    weak story No.
    wrong nothing Not that I know of.
    wrong prose I got two rows up before the light went.
    good prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose Yes, Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the auctioneer and chairman of the market company.
    wrong prose He takes threepence in the pound on every sale.
    weak story I copied the tickets.
    wrong story I dug potatoes.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I've never been called on to explain my money until now.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Who is Mr Pickersgill?', He is the auctioneer and chairman of the market company. He takes threepence in the pound on every sale.]
  question: Where does he keep the spare?
  replies: |
    weak nothing I couldn't tell you. That's a question for him.
    good prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose He takes threepence in the pound on every sale.
    wrong prose He is the auctioneer and chairman of the market company.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong story I lit the stove in the weigh house.
    wrong stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['Who is Mr Pickersgill?', He is the auctioneer and chairman of the market company. He takes threepence in the pound on every sale.]
  question: So light weights cost him money too?
  replies: |
    good prose He takes threepence in the pound on every sale.
    wrong nothing That's your way of putting it, not mine.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong story I lit the stove.
    wrong stance That depends who's counting. I'm no valuer.
    wrong stance I'm answering questions, not making charges. What it adds up to is your job.
    wrong stance He never went through his finances with me. People are close about money.
- after: ['Who is Mr Pickersgill?', He is the auctioneer and chairman of the market company. He takes threepence in the pound on every sale.]
  question: does he suspect you
  replies: |
    weak stance I don't know what he knows. It didn't come from me.
    good nothing Not that I know of.
    wrong prose He is the auctioneer and chairman of the market company.
    wrong prose He takes threepence in the pound on every sale.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong story I lit the stove.
    good stance I should hope not. I can't help what goes on in his head.
    wrong stance I wouldn't accuse him on a guess. That's for you to find out.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: [Show the potboy's statement, 'All right, that wasn''t the whole truth. I know I said I was at home, but that wasn''t so. I collected the money from Jethro. It was my share.']
  question: What did it come to?
  replies: |
    good inference 40 pounds.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak nothing I don't remember the figure.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose It was because it was my share.
    wrong made_up I collected the money from Jethro Maule at the Black Bull on Thursday, at 6 pm because it was my share.
    wrong story I collected the money from Jethro.
    wrong stance By chance, while I was seeing to something else. I wasn't searching for it.
    wrong stance I've had no such idea. It's you that's come up with it.
- after: [Show the potboy's statement, 'All right, that wasn''t the whole truth. I know I said I was at home, but that wasn''t so. I collected the money from Jethro. It was my share.']
  question: Where have you put it by?
  replies: |
    wrong story At the Black Bull.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance I've no idea.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    good prose It is in a cocoa tin in the pigeon loft.
    wrong made_up I collected the money from Jethro Maule at the Black Bull on Thursday, at 6 pm because it was my share.
    wrong prose I live at 4 Tenter Row. It belongs to the market company.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I collected the money from Jethro at the Black Bull.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
- after: [Show the potboy's statement, 'All right, that wasn''t the whole truth. I know I said I was at home, but that wasn''t so. I collected the money from Jethro. It was my share.']
  question: Your share of what?
  replies: |
    wrong nothing Nothing worth mentioning.
    wrong prose It was because it was my share.
    wrong made_up I collected the money from Jethro Maule at the Black Bull on Thursday, at 6 pm because it was my share.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He has had me in his pocket since June.
    wrong story I collected the money from Jethro.
    wrong stance I've turned it over like everybody else. Anything I said would be a guess, and you'd write it down as more.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Show the potboy's statement, 'All right, that wasn''t the whole truth. I know I said I was at home, but that wasn''t so. I collected the money from Jethro. It was my share.']
  question: was that the first time
  replies: |
    weak story Yes, I collected the money from Jethro.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong nothing No, not especially.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    weak prose He has had me in his pocket since June.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is loud, but he pays on the day.
    wrong story I collected the money from Jethro.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance There was nothing to decide. I had no such thing in mind.
- after: [Show the potboy's statement, 'All right, that wasn''t the whole truth. I know I said I was at home, but that wasn''t so. I collected the money from Jethro. It was my share.']
  question: How much did he give you?
  replies: |
    good inference 40 pounds.
    wrong stance I've never had more from anybody than a thing was worth.
    weak nothing I don't remember the figure.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong made_up I collected the money from Jethro Maule at the Black Bull on Thursday, at 6 pm because it was my share.
    wrong prose It was because it was my share.
    wrong prose He has had me in his pocket since June.
    wrong story I collected the money from Jethro.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['How much did he give you?', 40 pounds.]
  question: Was it wrapped in anything?
  replies: |
    wrong story No, not that I know of.
    wrong nothing Not that I know of.
    good prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose The weighbridge is an Avery steelyard, put in in 1926.
    wrong prose The sticks were damp and it took four matches.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I collected the money from Jethro.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: ['How much did he give you?', 40 pounds.]
  question: What hold has that man got over you?
  replies: |
    weak prose He has had me in his pocket since June.
    wrong nothing Nothing in particular.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose I owe no man a penny.
    wrong story I collected the money from Jethro.
    wrong stance I hold nothing over anybody. People's secrets are their own.
    wrong stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    weak stance You're making more of it than I would. I don't lie awake thinking about him.
- after: ['How much did he give you?', 40 pounds., That's nearly five weeks' pay.]
  question: What was it for?
  replies: |
    weak story Because it was my share.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose The sticks were damp and it took four matches.
    wrong prose He buys fat cattle for the Bradford butchers.
    weak prose It was because it was my share.
    weak story I collected the money from Jethro because it was my share.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: ['How much did he give you?', 40 pounds.]
  question: how much did he make
  replies: |
    wrong inference 40 pounds.
    wrong story Like I said, I was collecting the money from him.
    good nothing I couldn't tell you. That's a question for him.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He is loud, but he pays on the day.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose Fat cattle were making eight pounds a hundredweight.
    wrong story I collected the money from Jethro.
    wrong stance I haven't been getting rich, if that's what you're asking.
    wrong stance You talk as though I'd been bought. I don't accept that.
    wrong stance I've never had more from anybody than a thing was worth.
- after: [Show the thumbprint, 'All right. There''s no point going on with this. I rigged the weighbridge. Twenty-two years of honest weight and I threw it away for Mabel''s bed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What exactly did you do to the mechanism?
  confessed: true
  replies: |
    wrong prose I blacked it over with boot polish.
    wrong nothing I don't remember now. Some of it is a blur.
    good prose I drilled the poise and packed it with lead.
    wrong prose It took a hundredweight off every beast.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose The lead came off the chapel roof.
    weak story I rigged the weighbridge with a plug of lead.
    wrong story I weighed the cattle.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: [Show the thumbprint, 'All right. There''s no point going on with this. I rigged the weighbridge. Twenty-two years of honest weight and I threw it away for Mabel''s bed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Who first suggested it?
  confessed: true
  replies: |
    good prose Maule put it to me in June and I refused him twice.
    weak stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance You know who did it. I did.
    wrong nothing I couldn't tell you who.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose It took a hundredweight off every beast.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    weak stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
- after: [Show the thumbprint, 'All right. There''s no point going on with this. I rigged the weighbridge. Twenty-two years of honest weight and I threw it away for Mabel''s bed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What do you mean, Mabel's bed?
  confessed: true
  replies: |
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong nothing I can't tell you much more than I have.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    good prose I wanted to pay for Mabel's care.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    good prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong story I rigged the weighbridge.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance I mean there was a moment when I could've stopped, and I went past it.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
- after: [Show the thumbprint, 'All right. There''s no point going on with this. I rigged the weighbridge. Twenty-two years of honest weight and I threw it away for Mabel''s bed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: were you going to do it again next week
  confessed: true
  replies: |
    wrong story Yes, I worked and weighed the cattle.
    good nothing No, I don't think so.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I blacked it over with boot polish.
    wrong prose The lead came off the chapel roof.
    wrong prose It took a hundredweight off every beast.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    wrong story I copied the tickets.
    good stance I'd like to think not. But I never thought I'd go this far, either.
    weak stance No. Not knowing what I know now.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
- after: [Show the thumbprint, 'All right. There''s no point going on with this. I rigged the weighbridge. Twenty-two years of honest weight and I threw it away for Mabel''s bed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did you do it?
  confessed: true
  replies: |
    good story I rigged the weighbridge with a plug of lead.
    good prose I drilled the poise and packed it with lead. I blacked it over with boot polish. The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    good prose I drilled the poise and packed it with lead. I blacked it over with boot polish.
    weak stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose I drilled the poise and packed it with lead.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong prose The lead came off the chapel roof.
    wrong story I copied the tickets.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong stance Just as I've told you. I'm the one person who needn't guess.
- after: ['How did you do it?', I rigged the weighbridge with a plug of lead.]
  question: Where did you lay hands on the metal?
  confessed: true
  replies: |
    good prose The lead came off the chapel roof.
    wrong story I never lied the metal.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I blacked it over with boot polish.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge in the weigh house.
    wrong stance Nowhere you'd look twice at. Anything like that takes a moment and looks like nothing.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['How did you do it?', I rigged the weighbridge with a plug of lead.]
  question: How did you stop it from showing?
  confessed: true
  replies: |
    good prose I blacked it over with boot polish.
    weak stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong story I rigged the weighbridge with a plug of lead.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose It took a hundredweight off every beast.
    wrong prose The lead came off the chapel roof.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance I was never sure of anyone's silence. I just hoped, from one hour to the next.
    wrong stance I noticed how easy it would be, and then I couldn't stop noticing.
- after: ['How did you do it?', I rigged the weighbridge with a plug of lead.]
  question: How did you know how much to use?
  confessed: true
  replies: |
    weak stance It wasn't hard to find out, once I started paying attention.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I blacked it over with boot polish.
    wrong prose It took a hundredweight off every beast.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose The lead came off the chapel roof.
    wrong story I rigged the weighbridge with a plug of lead.
    weak stance I didn't measure it. Enough, as it turned out.
    weak stance It took no special knowledge. That's the frightening part.
    wrong stance I've had more reason than most to pay attention.
- after: ['How did you do it?', I rigged the weighbridge with a plug of lead.]
  question: is it still in there
  confessed: true
  replies: |
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong nothing Not that I know of.
    wrong prose I blacked it over with boot polish.
    wrong prose It took a hundredweight off every beast.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose The lead came off the chapel roof.
    wrong story I copied the tickets.
    wrong story I rigged the weighbridge.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['How did you do it?', I rigged the weighbridge with a plug of lead.]
  question: Where did the lead come from?
  confessed: true
  replies: |
    wrong story In the weigh house.
    good prose The lead came off the chapel roof.
    weak stance It wasn't hard to come by. I wish it had been.
    weak stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose It took a hundredweight off every beast.
    wrong prose I blacked it over with boot polish.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge in the weigh house.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['Where did the lead come from?', In the weigh house.]
  question: No, whose was it before?
  confessed: true
  replies: |
    wrong story Nobody. I was by myself.
    wrong nothing Nobody that I noticed.
    wrong prose Maule put it to me in June and I refused him twice.
    good prose The lead came off the chapel roof.
    wrong prose It took a hundredweight off every beast.
    wrong prose I blacked it over with boot polish.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance The fault's mine. I've tried laying it elsewhere, and it won't stay put.
- after: ['Where did the lead come from?', In the weigh house., 'No, whose was it before?']
  question: Did you strip it from somewhere?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose I blacked it over with boot polish.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong story I had breakfast.
    wrong stance I must have, without noticing. I'd other things on my mind.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I knew enough not to ask. That's as good as knowing.
- after: ['Where did the lead come from?', In the weigh house.]
  question: How far out did it put the readings?
  confessed: true
  replies: |
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing I couldn't tell you.
    good prose It took a hundredweight off every beast.
    wrong prose The lead came off the chapel roof.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I blacked it over with boot polish.
    wrong story I rigged the weighbridge with a plug of lead.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance As close as I needed to. There's no use my shaving it now.
    wrong stance Longer than I ever meant it to. It crept up on me.
- after: ['Where did the lead come from?', In the weigh house.]
  question: So it was lying there ready?
  confessed: true
  replies: |
    wrong stance You've had the truth now. I've nothing left to dress up.
    weak prose The lead came off the chapel roof.
    wrong stance I know how it looks. I've nothing to add.
    wrong nothing There's no more to it than that.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I blacked it over with boot polish.
    wrong prose It took a hundredweight off every beast.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge.
    wrong story I weighed the cattle.
    wrong stance You needn't work it out any more. I've told you who it was.
    wrong stance Yes. I could hardly have been nearer.
    wrong stance If I dressed things up earlier, leave that aside. What I've owned to is what counts.
- after: ['Where did the lead come from?', In the weigh house.]
  question: did maule supply the tools
  confessed: true
  replies: |
    wrong story Yes, I collected the money from Jethro at the Black Bull.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose Yes, he passed it to me in the stable yard in a folded newspaper.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I collected the money from Jethro.
    wrong story I rigged the weighbridge.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    weak stance Other people's reasons don't come into it. I'm the one who did it.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['Where did the lead come from?', In the weigh house.]
  question: Whose idea was it?
  confessed: true
  replies: |
    good prose Maule put it to me in June and I refused him twice.
    weak stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing Nobody that I noticed.
    wrong story Nobody. I was by myself.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose It took a hundredweight off every beast.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    weak stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
- after: ['Whose idea was it?', Maule put it to me in June and I refused him twice.]
  question: What made you give in at the third time of asking?
  confessed: true
  replies: |
    wrong story I can't tell you much more than I have.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It was because it was my share.
    wrong prose I blacked it over with boot polish.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose He has had me in his pocket since June.
    good story I rigged the weighbridge to pay for Mabel's care.
    wrong story I collected the money from Jethro because it was my share.
    wrong stance I thought I'd have a use for it. I wish I'd kept my money.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance One made the next seem a good idea. I've no better excuse.
- after: ['Whose idea was it?', Maule put it to me in June and I refused him twice.]
  question: Where would he be staying tonight?
  confessed: true
  replies: |
    wrong story I don't know. I didn't see it. That was on Thursday, at 6 pm.
    weak nothing I don't know. You'd have to ask him.
    weak prose He puts up at the Black Bull on market nights.
    wrong prose He has had me in his pocket since June.
    wrong prose He is loud, but he pays on the day.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose He drives a new Humber.
    wrong story I collected the money from Jethro at the Black Bull.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Whose idea was it?', Maule put it to me in June and I refused him twice.]
  question: Why didn't you report him?
  confessed: true
  replies: |
    good stance Because you'd have asked questions, and I was afraid of the answers.
    weak stance I wasn't thinking straight. I couldn't see another way.
    wrong story I never reported him.
    wrong nothing I can't tell you much more than I have.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose Maule put it to me in June and I refused him twice.
    good prose He has had me in his pocket since June.
    wrong prose It was because it was my share.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I rigged the weighbridge.
    wrong story I collected the money from Jethro.
    wrong stance Perhaps he hoped it would blow over. People do.
    wrong stance I was thinking of myself, not of him. That's the truth of it.
- after: ['Whose idea was it?', Maule put it to me in June and I refused him twice.]
  question: how did he know you were hard up
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose He has had me in his pocket since June.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose He is loud, but he pays on the day.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong story I collected the money from Jethro.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance Much as I'd have expected. But I wasn't studying him.
    wrong stance Harder than I knew. I've been feeling it in my arm ever since.
- after: ['Whose idea was it?', Maule put it to me in June and I refused him twice.]
  question: Why did you agree?
  confessed: true
  replies: |
    good story To pay for Mabel's care.
    weak stance It was easier than refusing, and I didn't let myself look at where it led.
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong prose I blacked it over with boot polish.
    wrong prose He has had me in his pocket since June.
    wrong prose He is loud, but he pays on the day.
    good story I rigged the weighbridge to pay for Mabel's care.
    wrong story I collected the money from Jethro because it was my share.
    wrong stance We wanted different things, and neither of us would give an inch.
    wrong stance People will oblige you, more often than not. I didn't press them for their reasons.
- after: ['Why did you agree?', To pay for Mabel's care.]
  question: Were they threatening to turn her out?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I couldn't say for sure.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong story I rigged the weighbridge.
    wrong story I visited Mabel.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
- after: ['Why did you agree?', To pay for Mabel's care.]
  question: How far had you fallen into arrears?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose The lead came off the chapel roof.
    wrong prose It took a hundredweight off every beast.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I blacked it over with boot polish.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    wrong stance As close as I needed to. There's no use my shaving it now.
    wrong stance No great way. I wasn't measuring it.
    wrong stance Close enough. Closer than I like to remember.
- after: ['Why did you agree?', To pay for Mabel's care.]
  question: Couldn't she have gone on the National Health?
  confessed: true
  replies: |
    weak story No, not as far as I know.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose Yes, she had a stroke in April and has lost the use of her right side.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong story I rigged the weighbridge.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    weak stance Perhaps she would. I didn't believe it then, and it's too late to find out.
- after: ['Why did you agree?', To pay for Mabel's care.]
  question: Did you ask the chapel for help?
  confessed: true
  replies: |
    weak nothing No, I don't think so.
    wrong prose The lead came off the chapel roof.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong story I rigged the weighbridge.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
    wrong stance I didn't do what a decent person would have. That's the part I go back to.
- after: ['Why did you agree?', To pay for Mabel's care.]
  question: Where is the money now?
  confessed: true
  replies: |
    weak stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance I honestly don't know where that has got to.
    wrong nothing I couldn't tell you exactly where.
    good prose It is in a cocoa tin in the pigeon loft.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It was because it was my share.
    wrong prose I owe the nursing home ninety pounds.
    wrong prose I wanted to pay for Mabel's care.
    wrong story I collected the money from Jethro at the Black Bull.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['Where is the money now?', 'What hasn''t gone, you can have. I''ll go through it with you, but don''t count on seeing it all.']
  question: If I searched your place, where would I find the notes?
  confessed: true
  replies: |
    wrong stance I've thought about that. It makes no difference now.
    wrong nothing That's really all there is to tell.
    good prose It is in a cocoa tin in the pigeon loft.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose The lead came off the chapel roof.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong story I rigged the weighbridge.
    wrong story I collected the money from Jethro.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Yes. It looks like what it is.
- after: ['Where is the money now?', 'What hasn''t gone, you can have. I''ll go through it with you, but don''t count on seeing it all.']
  question: How much is outstanding at Fairholme?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong prose It took a hundredweight off every beast.
    wrong prose The lead came off the chapel roof.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong story I rigged the weighbridge.
    wrong story I visited Mabel.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak stance Whatever your count says, I expect it's right. Too much, at any rate.
- after: ['Where is the money now?', 'What hasn''t gone, you can have. I''ll go through it with you, but don''t count on seeing it all.']
  question: What have you spent since last night?
  confessed: true
  replies: |
    weak stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    weak prose It is in a cocoa tin in the pigeon loft.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose Jethro Maule has had me in his pocket since June.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong story I collected the money from Jethro.
    weak stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
    wrong stance My usual odds and ends, apart from anything I've told you about.
- after: ['Where is the money now?', 'What hasn''t gone, you can have. I''ll go through it with you, but don''t count on seeing it all.']
  question: will you pay the farmers back
  confessed: true
  replies: |
    weak stance I don't know. I haven't dared think beyond today.
    wrong nothing No, not really.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose It was because the matron said she must leave by November.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose I owe the nursing home ninety pounds.
    wrong story I rigged the weighbridge.
    wrong story I collected the money from Jethro.
    good stance Not all at once. Little by little, perhaps, if I'm given the chance.
    good stance As far as I'm able, yes. It won't be quick.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
- after: ['Where is the money now?', 'What hasn''t gone, you can have. I''ll go through it with you, but don''t count on seeing it all.']
  question: How much did it take off each animal?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    weak prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose We put a hundred and twelve head through.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    good prose It took a hundredweight off every beast.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: ['How much did it take off each animal?', I couldn't give you an exact figure.]
  question: By how much was each bullock under?
  confessed: true
  replies: |
    wrong prose I owe the nursing home ninety pounds.
    wrong nothing I don't remember the figure.
    good prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong prose We put a hundred and twelve head through.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    weak stance Whatever your count says, I expect it's right. Too much, at any rate.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['How much did it take off each animal?', I couldn't give you an exact figure.]
  question: How many went over the scale that day?
  confessed: true
  replies: |
    wrong story Once, at about 7 am.
    wrong prose It took a hundredweight off every beast.
    wrong nothing I didn't count. Not many.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose I drilled the poise and packed it with lead.
    wrong story I rigged the weighbridge.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
    wrong stance Less time than you'd think. It felt far longer.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
- after: ['How much did it take off each animal?', I couldn't give you an exact figure.]
  question: You're the weighman.
  confessed: true
  replies: |
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong story Yes, I rigged the weighbridge.
    wrong nothing No, not especially.
    weak prose It took a hundredweight off every beast.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong story I rigged the weighbridge.
    wrong story I argued with Hilda about the bullocks.
- after: ['How much did it take off each animal?', I couldn't give you an exact figure.]
  question: roughly then
  confessed: true
  replies: |
    wrong story I was working at the cattle market.
    wrong nothing That's really all there is to tell.
    good prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose Half the market stopped to listen.
    wrong prose They were six Shorthorns, rising three years old.
    good prose It took a hundredweight off every beast.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I rigged the weighbridge.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    wrong stance Wretched. I've been acting like myself and listening for footsteps.
- after: ['How much did it take off each animal?', I couldn't give you an exact figure.]
  question: How much do you owe the home?
  confessed: true
  replies: |
    good prose I owe the nursing home ninety pounds.
    weak stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak nothing I don't remember the figure.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong prose I get eight pounds ten a week.
    wrong prose My cottage is five minutes on foot from the market.
    wrong story I had breakfast.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
- after: ['How much do you owe the home?', I owe the nursing home ninety pounds.]
  question: When is the deadline for her to go?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you.
    wrong prose I was fifteen weeks behind with the fees.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong story I rigged the weighbridge on Thursday, at 7 am.
    wrong story I visited Mabel on Thursday, from 6:30 pm until 8 pm.
    weak stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
    wrong stance A good while back, in the ordinary run of things. It was no great occasion.
- after: ['How much do you owe the home?', I owe the nursing home ninety pounds.]
  question: What do they charge?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I owe the nursing home ninety pounds.
    wrong prose The lead came off the chapel roof.
    wrong prose It took a hundredweight off every beast.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong story I rigged the weighbridge.
    wrong story I had breakfast.
    weak stance More than I thought it should be, but about what anyone would have asked.
    weak stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['How much do you owe the home?', I owe the nursing home ninety pounds.]
  question: So forty wouldn't even have cleared it?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing Not that I know of.
    wrong prose It took a hundredweight off every beast.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose We put a hundred and twelve head through.
    wrong prose I get eight pounds ten a week.
    wrong story I rigged the weighbridge.
    wrong story I had breakfast.
    wrong stance I didn't want to be found out. That was behind most things I did.
    wrong stance I hadn't a second plan. I'd probably have gone home, and been better off.
    wrong stance I could, and I did. There's no need to prove that now.
- after: ['How much do you owe the home?', I owe the nursing home ninety pounds.]
  question: Does Mabel know?
  confessed: true
  replies: |
    weak stance Leave her out of it. What I did is on me.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I visited Mabel.
    wrong stance She seemed to know what she had to do. I'm not the one to give out marks.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Does Mabel know?', Leave her out of it. What I did is on me.]
  question: How did the two of you pass the visit?
  confessed: true
  replies: |
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I wanted to pay for Mabel's care.
    wrong story I visited Mabel.
    wrong story I rigged the weighbridge with a plug of lead.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
    wrong stance As often as I've had reason to. I've never kept count.
- after: ['Does Mabel know?', Leave her out of it. What I did is on me.]
  question: How badly is she affected?
  confessed: true
  replies: |
    good prose She had a stroke in April and has lost the use of her right side.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong story I visited Mabel.
    wrong stance You'll have later news of her than I have. It's been a bad time all round.
    wrong stance I've known better and I've known a good deal worse. I'd say she knew what was wanted.
    wrong stance On and off. I never kept a record of her comings and goings.
- after: ['Does Mabel know?', Leave her out of it. What I did is on me.]
  question: What would she say if she knew?
  confessed: true
  replies: |
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong story I visited Mabel.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['Does Mabel know?', Leave her out of it. What I did is on me.]
  question: who's going to tell her
  confessed: true
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong story I visited Mabel.
    wrong stance Go by what I've told you since I owned up. I've nothing left to gain by lying.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance There's nobody in the shadows I haven't told you about. Most of the pressure I made for myself.
- after: ['Does Mabel know?', Leave her out of it. What I did is on me.]
  question: What did you do after you left the Black Bull?
  confessed: true
  replies: |
    good story I was visiting Mabel at Fairholme.
    wrong nothing There's no more to it than that.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose I blacked it over with boot polish.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose It took a hundredweight off every beast.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong story I rigged the weighbridge.
    good story I visited Mabel.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you do after you left the Black Bull?', I was visiting Mabel at Fairholme.]
  question: Did you turn up empty-handed?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance I take the obvious way, wherever I'm going. My feet see to it without asking me.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
- after: ['What did you do after you left the Black Bull?', I was visiting Mabel at Fairholme.]
  question: Any news from your son that you shared with her?
  confessed: true
  replies: |
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing I don't know, to be honest.
    wrong story No, I was at Fairholme.
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose I wanted to pay for Mabel's care.
    wrong story I visited Mabel.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I've had no word from her that would clear this up for you.
- after: ['What did you do after you left the Black Bull?', I was visiting Mabel at Fairholme.]
  question: With Maule's money in your pocket?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose He has had me in his pocket since June.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose It was because it was my share.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I collected the money from Jethro.
    wrong story I visited Mabel.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance No. I've enough of my own to answer for without accusing them.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['What did you do after you left the Black Bull?', I was visiting Mabel at Fairholme.]
  question: did you pay the matron
  confessed: true
  replies: |
    wrong made_up I paid with ready money.
    weak nothing No, not that I remember.
    wrong prose It was because the matron said she must leave by November.
    wrong prose I was fifteen weeks behind with the fees.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['What did you do after you left the Black Bull?', I was visiting Mabel at Fairholme.]
  question: What did you take her?
  confessed: true
  replies: |
    good prose I took her some chrysanthemums and read her Dennis's letter.
    wrong stance Something she badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose She had a stroke in April and has lost the use of her right side.
    wrong prose She is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose She is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel.
    wrong stance Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What did you take her?', I took her some chrysanthemums and read her Dennis's letter.]
  question: Where is he posted?
  confessed: true
  replies: |
    wrong story I collected the money from Jethro at the Black Bull.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He has had me in his pocket since June.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong stance Wherever it was addressed. I don't carry addresses in my head, but whoever handled it should have a note.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    wrong stance I couldn't give you his history. It's not something I ever went into.
- after: ['What did you take her?', I took her some chrysanthemums and read her Dennis's letter.]
  question: What time did you turn in?
  confessed: true
  replies: |
    weak story At 8 pm.
    good stance I couldn't tell you the hour. I've not had what you'd call a night's sleep since.
    weak nothing I couldn't give you an exact time.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose Mabel is in Fairholme nursing home, at six guineas a week.
    wrong story I visited Mabel on Thursday, from 6:30 pm until 8 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
- after: ['What did you take her?', I took her some chrysanthemums and read her Dennis's letter.]
  question: What did the letter say?
  confessed: true
  replies: |
    weak stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong nothing That's really all there is to tell.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose Mabel had a stroke in April and has lost the use of her right side.
    wrong story I visited Mabel.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
- after: ['What did you take her?', I took her some chrysanthemums and read her Dennis's letter.]
  question: bought with the bribe?
  confessed: true
  replies: |
    weak story No, I didn't.
    good nothing No, I don't think so.
    wrong prose It was because it was my share.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose I wanted to pay for Mabel's care.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong story I visited Mabel.
    weak stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['What did you take her?', I took her some chrysanthemums and read her Dennis's letter.]
  question: How did Maule hand over the money?
  confessed: true
  replies: |
    good prose He passed it to me in the stable yard in a folded newspaper.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose It was because it was my share.
    wrong prose He has had me in his pocket since June.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I collected the money from Jethro.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
    wrong stance What was asked, no more. It was enough that I felt it.
- after: ['How did Maule hand over the money?', He passed it to me in the stable yard in a folded newspaper.]
  question: And where is it hidden now?
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    wrong nothing I've no idea.
    good prose It is in a cocoa tin in the pigeon loft.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is the dealers' inn, across the square.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose The lead came off the chapel roof.
    wrong story I collected the money from Jethro at the Black Bull.
    weak stance Somewhere I thought nobody would look. I'll show your people the place.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
- after: ['How did Maule hand over the money?', He passed it to me in the stable yard in a folded newspaper.]
  question: When did he first sound you out?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact time.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    good prose He has had me in his pocket since June.
    wrong prose He is loud, but he pays on the day.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He drives a new Humber.
    wrong story I collected the money from Jethro on Thursday, at 6 pm.
    weak stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
- after: ['How did Maule hand over the money?', He passed it to me in the stable yard in a folded newspaper.]
  question: Did he say anything as he passed it?
  confessed: true
  replies: |
    good made_up Nothing much, just this and that.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong story No, not that I know of.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is loud, but he pays on the day.
    wrong story I collected the money from Jethro.
    weak stance Nothing more that I could give you in his own words.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance Not from me. I never sat down and told him.
- after: ['How did Maule hand over the money?', He passed it to me in the stable yard in a folded newspaper.]
  question: did you count it
  confessed: true
  replies: |
    good story No, I did not.
    good stance Near enough to know what it came to. I didn't care to linger over it.
    weak nothing No, not that I remember.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose We put a hundred and twelve head through.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I collected the money from Jethro.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['How did Maule hand over the money?', He passed it to me in the stable yard in a folded newspaper.]
  question: How did you hide the drill hole?
  confessed: true
  replies: |
    weak prose I drilled the poise and packed it with lead.
    weak stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    good prose I blacked it over with boot polish.
    wrong prose The lead came off the chapel roof.
    wrong story I collected the money from Jethro.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance It wasn't as hard as you'd think. I half wish it had been.
- after: ['How did you hide the drill hole?', I drilled the poise and packed it with lead.]
  question: Did you colour it over afterwards?
  confessed: true
  replies: |
    wrong story No.
    wrong nothing No, not that I remember.
    good prose I blacked it over with boot polish.
    wrong prose The lead came off the chapel roof.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I drilled the poise and packed it with lead.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Whatever tidying I did, it plainly wasn't enough.
    wrong stance In my head, over and over. That's quite enough.
- after: ['How did you hide the drill hole?', I drilled the poise and packed it with lead.]
  question: Whose roof is short of lead?
  confessed: true
  replies: |
    wrong nothing I've no idea.
    good prose The lead came off the chapel roof.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose I blacked it over with boot polish.
    wrong prose I rigged the weighbridge.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It wasn't as tidy as that. Whoever spoke loudest at the moment, I'd say.
    wrong stance It's just a place I had the use of. Don't blame anybody else for what went there.
- after: ['How did you hide the drill hole?', I drilled the poise and packed it with lead.]
  question: What's a poise?
  confessed: true
  replies: |
    wrong prose I blacked it over with boot polish. The lead came off the chapel roof.
    wrong nothing I can't tell you much more than I have.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose The lead came off the chapel roof.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance What comes next. And people's faces, when they hear.
- after: ['How did you hide the drill hole?', I drilled the poise and packed it with lead.]
  question: where's the drill now
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose I rigged the weighbridge.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge in the weigh house.
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    weak stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
    good stance Put away where I thought it wouldn't be noticed. I'll show your people.
- after: ['How did you hide the drill hole?', I drilled the poise and packed it with lead.]
  question: What does Maule look like?
  confessed: true
  replies: |
    good prose He is a big red man in a camel coat and yellow boots.
    wrong story At about 6 pm I collected the money from Jethro at the Black Bull because it was my share. He passed it to me in the stable yard in a folded newspaper. It is in a cocoa tin in the pigeon loft.
    weak stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know him again.
    weak stance Ordinary enough. I'm no good at describing people.
    wrong nothing I couldn't tell you. That's a question for him.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose He drives a new Humber.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I collected the money from Jethro.
    wrong stance Much like any other of its kind. You wouldn't look at it twice.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
- after: ['What does Maule look like?', He is a big red man in a camel coat and yellow boots.]
  question: What motor should we be watching for?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    good prose He drives a new Humber.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He is loud, but he pays on the day.
    wrong story I rigged the weighbridge to pay for Mabel's care.
    wrong story I collected the money from Jethro because it was my share.
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I was afraid of what I'd find. Not looking was easier.
- after: ['What does Maule look like?', He is a big red man in a camel coat and yellow boots.]
  question: Who does he sell the meat on to?
  confessed: true
  replies: |
    good prose He buys fat cattle for the Bradford butchers.
    weak nothing I don't know. You'd have to ask him.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He drives a new Humber.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong story I collected the money from Jethro.
    wrong story I rigged the weighbridge.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
- after: ['What does Maule look like?', He is a big red man in a camel coat and yellow boots.]
  question: Are you frightened of him?
  confessed: true
  replies: |
    wrong stance I'm hardly in a position to protect anyone now, am I?
    good nothing No, not especially.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He is loud, but he pays on the day.
    weak prose He has had me in his pocket since June.
    wrong prose He puts up at the Black Bull on market nights.
    wrong story I collected the money from Jethro.
    good stance Yes. I don't think I've stopped being frightened since.
    weak stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    weak stance Yes, very. I'm trying not to look that far ahead.
- after: ['What does Maule look like?', He is a big red man in a camel coat and yellow boots.]
  question: does he have anyone working for him
  confessed: true
  replies: |
    good nothing I don't know. You'd have to ask him.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is loud, but he pays on the day.
    wrong prose He has had me in his pocket since June.
    wrong story I collected the money from Jethro.
    wrong stance Don't go looking at him for what I did.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping his score.
    wrong stance I can't add anything there. I wasn't studying his hands.
- after: ['What does Maule look like?', He is a big red man in a camel coat and yellow boots.]
  question: Where can we find him?
  confessed: true
  replies: |
    good prose He puts up at the Black Bull on market nights.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He is a big red man in a camel coat and yellow boots.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He has had me in his pocket since June.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong story I collected the money from Jethro at the Black Bull.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance Wherever your people last had word of him. You'll have later news than I have.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where can we find him?', He puts up at the Black Bull on market nights.]
  question: Whereabouts is that inn?
  confessed: true
  replies: |
    good prose The Black Bull is the dealers' inn, across the square.
    weak stance I'm no good at directions. Anyone round there would point you to it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose My cottage is five minutes on foot from the market.
    wrong prose I live at 4 Tenter Row. It belongs to the market company.
    wrong story I collected the money from Jethro at the Black Bull.
    wrong stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
- after: ['Where can we find him?', He puts up at the Black Bull on market nights.]
  question: Does he settle his bills promptly?
  confessed: true
  replies: |
    good prose He is loud, but he pays on the day.
    weak nothing I don't know. You'd have to ask him.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He has had me in his pocket since June.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I collected the money from Jethro.
    wrong story I rigged the weighbridge.
    wrong stance He knew the value of money, I'd say. Most people do when it's their own.
    wrong stance Don't go looking at him for what I did.
    wrong stance If he did, there should be something to show for it. Go by that rather than by me.
- after: ['Where can we find him?', He puts up at the Black Bull on market nights.]
  question: And the rest of the week?
  confessed: true
  replies: |
    wrong story On Thursday, at about 6 am, I had breakfast at home, and then I rigged the weighbridge with a plug of lead in the weigh house. After that I was working at the cattle market until 10 am. I spent most of the day weighing the cattle in the weigh house, until 2 pm, and then I argued with Hilda about the bullocks. I spent the afternoon copying the tickets, until 6 pm. Do you want the rest?
    wrong nothing There's no more to it than that.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose I get eight pounds ten a week.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is loud, but he pays on the day.
    wrong story I had breakfast.
    wrong story I copied the tickets.
    wrong stance You've had the real version now. The tidy one was what I gave you first.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
- after: ['Where can we find him?', He puts up at the Black Bull on market nights.]
  question: Will you give evidence against him?
  confessed: true
  replies: |
    good stance If I'm called, I'll answer what I'm asked. I'd want advice before I promised more.
    wrong nothing No, not especially.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He is loud, but he pays on the day.
    wrong prose He has had me in his pocket since June.
    wrong story I rigged the weighbridge.
    wrong story I collected the money from Jethro.
    good stance Yes, if I'm called. I'll say the same there as I have here.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
- after: ['Where can we find him?', He puts up at the Black Bull on market nights.]
  question: Was Alby in on it?
  confessed: true
  replies: |
    good stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I don't know. You'd have to ask him.
    good story No, I was by myself.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is sixteen.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge.
    good stance Don't go looking at him for what I did.
    good stance I've nobody to add to what I've told you. The blame's mine.
- after: ['Was Alby in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: What's his job in the ring?
  confessed: true
  replies: |
    good prose He is the drover's lad who puts the beasts on the platform.
    wrong nothing I couldn't tell you.
    wrong prose The top copy goes to the ring and the carbon stays in the book.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose I am the weighman. I read the beam and write out the tickets.
    wrong prose Jethro Maule is loud, but he pays on the day.
    wrong story I rigged the weighbridge with a plug of lead.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['Was Alby in on it?', 'I''m not putting any of it on him. What I did, I answer for.', 'He''s only a youngster, isn''t he?']
  question: What age?
  confessed: true
  replies: |
    wrong prose I am fifty-three.
    wrong nothing There's no more to it than that.
    wrong story I was rigging the weighbridge with a plug of lead in the weigh house.
    good prose He is sixteen.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick them out of a crowd by either.
    wrong stance No one thing. It shifts a little at a time, and one day you notice it isn't what it was.
    wrong stance About the usual size for such a thing. I never put a ruler to it.
- after: ['Was Alby in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: You were quick enough to point at him earlier.
  confessed: true
  replies: |
    wrong prose Maule put it to me in June and I refused him twice.
    wrong nothing I wouldn't put it like that.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose He is sixteen.
    wrong prose The lead came off the chapel roof.
    wrong story I rigged the weighbridge.
    good stance I'm not shifting anything now. What I did is mine.
    weak stance It may well be so. I'm not going to quibble over it now.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Was Alby in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: did he notice anything
  confessed: true
  replies: |
    good story No, not that I know of.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the drover's lad who puts the beasts on the platform.
    wrong prose He is sixteen.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I blacked it over with boot polish.
    wrong story I rigged the weighbridge.
    wrong stance Nothing to compare with what I did myself.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance Nothing more that I could give you in his own words.
- after: ['Was Alby in on it?', 'I''m not putting any of it on him. What I did, I answer for.']
  question: How old is the weighbridge?
  confessed: true
  replies: |
    good prose It is an Avery steelyard, put in in 1926.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge with a plug of lead.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
- after: ['How old is the weighbridge?', 'It is an Avery steelyard, put in in 1926.']
  question: What's the most it can take?
  confessed: true
  replies: |
    wrong inference 40 pounds.
    good prose It will take two tons.
    wrong nothing I don't remember the figure.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose It took a hundredweight off every beast.
    wrong story I collected the money from Jethro.
    wrong story I rigged the weighbridge.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
- after: ['How old is the weighbridge?', 'It is an Avery steelyard, put in in 1926.']
  question: When was it last certified?
  confessed: true
  replies: |
    wrong nothing I couldn't tell you.
    good prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose It is an Avery steelyard, put in in 1926.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge on Thursday, at 7 am.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance Recently enough that I can't call it the past.
- after: ['How old is the weighbridge?', 'It is an Avery steelyard, put in in 1926.']
  question: Can it be put right?
  confessed: true
  replies: |
    wrong stance Go ahead.
    wrong nothing That's really all there is to tell.
    wrong prose The lead came off the chapel roof.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I rigged the weighbridge.
    wrong prose I blacked it over with boot polish.
    wrong prose Maule put it to me in June and I refused him twice.
- after: ['How old is the weighbridge?', 'It is an Avery steelyard, put in in 1926.']
  question: had it ever been fiddled before
  confessed: true
  replies: |
    wrong story Yes, I rigged it.
    weak nothing I couldn't say for sure.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose It took a hundredweight off every beast.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge.
    weak stance There's nothing else to add to the sheet. What I've told you is bad enough.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance Nothing I haven't told you of. I never thought of myself as a thief.
- after: ['How old is the weighbridge?', 'It is an Avery steelyard, put in in 1926.']
  question: Are you a churchgoing man?
  confessed: true
  replies: |
    good prose I am chapel. I have been a steward there since 1949.
    wrong nothing No, not especially.
    wrong prose The lead came off the chapel roof.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong stance I have my own feelings about that. A time like this does turn your mind to it.
    wrong stance I used to think so. I'm being honest now, at least.
    wrong stance I'd only be guessing, and a wrong guess would send you after the wrong half of the world.
- after: ['Are you a churchgoing man?', I am chapel. I have been a steward there since 1949.]
  question: Did you rob your own place of worship for the metal?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, I don't think so.
    good prose The lead came off the chapel roof.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I blacked it over with boot polish.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance Very likely. I was in no position to complain, and they knew it.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['Are you a churchgoing man?', I am chapel. I have been a steward there since 1949.]
  question: Do you touch strong drink?
  confessed: true
  replies: |
    good prose No, I take a half of mild on market day and no more.
    wrong nothing No, I don't.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong story I rigged the weighbridge.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    good stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance I take an interest. I wouldn't call it a passion.
- after: ['Are you a churchgoing man?', I am chapel. I have been a steward there since 1949.]
  question: How do you square this with your faith?
  confessed: true
  replies: |
    wrong stance I've told you how it was. There's nothing left to explain.
    wrong nothing There's no more to it than that.
    wrong prose The lead came off the chapel roof.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose I drilled the poise and packed it with lead.
    weak story I rigged the weighbridge to pay for Mabel's care.
    weak stance I can't square it. Where they differ, go by what I've told you since I owned up.
    weak stance There's no clever explanation. It's what it looks like, and I've stopped trying to make it anything else.
- after: ['Are you a churchgoing man?', I am chapel. I have been a steward there since 1949.]
  question: does a steward handle the collection
  confessed: true
  replies: |
    wrong nothing Not that I know of.
    wrong prose I am chapel. I have been a steward there since 1949.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose The lead came off the chapel roof.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong story I rigged the weighbridge.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    weak stance Only so far as my own duties take me. I don't go looking for more responsibility.
    wrong stance I never followed their habits closely enough to say always or never.
- after: ['Are you a churchgoing man?', I am chapel. I have been a steward there since 1949.]
  question: What will happen to your cottage?
  confessed: true
  replies: |
    good stance That's out of my hands now, isn't it?
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose It is five minutes on foot from the market.
    wrong prose I had bread and dripping and listened to the forecast.
    good prose I live at 4 Tenter Row. It belongs to the market company.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong story I had breakfast.
    weak stance That's all still to be settled. It'll limp along somehow until somebody decides.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance They'll have to manage, and it's my doing. That's the part I can't look at.
- after: ['What will happen to your cottage?', 'That''s out of my hands now, isn''t it?']
  question: Who's your landlord?
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose My cottage is five minutes on foot from the market.
    good prose I live at 4 Tenter Row. It belongs to the market company.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose The lead came off the chapel roof.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong story I rigged the weighbridge.
    wrong story I had breakfast.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance I always took them as I found them. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['What will happen to your cottage?', 'That''s out of my hands now, isn''t it?']
  question: What's the address?
  confessed: true
  replies: |
    wrong nothing I don't know anything about that.
    wrong prose My cottage is five minutes on foot from the market.
    wrong prose The Black Bull is the dealers' inn, across the square.
    wrong prose The lead came off the chapel roof.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    good prose I live at 4 Tenter Row. It belongs to the market company.
    wrong story I rigged the weighbridge.
    wrong story I had breakfast.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['What will happen to your cottage?', 'That''s out of my hands now, isn''t it?']
  question: Who will see to the birds?
  confessed: true
  replies: |
    weak nothing I couldn't tell you.
    wrong prose I keep racing pigeons. I have sixteen in the loft.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose It is in a cocoa tin in the pigeon loft.
    wrong prose The lead came off the chapel roof.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong story I rigged the weighbridge.
    wrong story I had breakfast.
    good stance That needs seeing to, with me in here. Please send somebody.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: ['What will happen to your cottage?', 'That''s out of my hands now, isn''t it?']
  question: did you think of that beforehand
  confessed: true
  replies: |
    wrong stance I'd thought about it, and told myself I never would. Then I did.
    weak nothing No, I don't think so.
    wrong prose The lead came off the chapel roof.
    wrong prose I blacked it over with boot polish.
    wrong prose I rigged the weighbridge.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['What will happen to your cottage?', 'That''s out of my hands now, isn''t it?']
  question: What did you and Mrs Thwaite argue about?
  confessed: true
  replies: |
    good story About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong stance I was angrier than I knew. I can see that now.
    good story I argued with her about the bullocks.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose Half the market stopped to listen.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    good story I argued with Hilda about the bullocks.
    wrong stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you and Mrs Thwaite argue about?', About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.]
  question: How long have you had dealings with her family?
  confessed: true
  replies: |
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
    weak nothing A fair while. I couldn't tell you exactly.
    good prose I have weighed her beasts for years, and her father's before.
    wrong prose There was talk of fetching the inspector.
    wrong prose Half the market stopped to listen.
    wrong prose There is my wife Mabel and our lad Dennis, who is doing his National Service in Cyprus.
    wrong prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Since the first time I found I could. I always meant it to be the last.
    weak stance A fair while now. Long enough to know their ways.
- after: ['What did you and Mrs Thwaite argue about?', About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.]
  question: Does she know her stock?
  confessed: true
  replies: |
    wrong nothing I don't know. You'd have to ask her.
    good prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose It was because the matron said she must leave by November.
    wrong story I argued with Hilda about the bullocks.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance Not from me. I never sat down and told her.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['What did you and Mrs Thwaite argue about?', About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.]
  question: What did you say back to her?
  confessed: true
  replies: |
    good stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    weak nothing I don't remember now. Some of it is a blur.
    wrong prose Half the market stopped to listen.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong prose There was talk of fetching the inspector.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong story I argued with Hilda about the bullocks.
    good stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: ['What did you and Mrs Thwaite argue about?', About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.]
  question: why not take the lead out before he came
  confessed: true
  replies: |
    good stance I've asked myself that. I don't have a good answer.
    wrong story I rigged the weighbridge with the plug of lead to pay for Mabel's care.
    wrong nothing There's no more to it than that.
    wrong prose The lead came off the chapel roof.
    wrong prose I drilled the poise and packed it with lead.
    wrong prose Maule put it to me in June and I refused him twice.
    wrong prose It took a hundredweight off every beast.
    wrong prose I blacked it over with boot polish.
    wrong story I rigged the weighbridge.
    wrong stance I suppose they had their own reasons. I'd only be guessing at them.
    wrong stance I was there to be talked to, I suppose. It often comes down to that.
    wrong stance I don't mind a walk. It gives me time to think.
- after: ['What did you and Mrs Thwaite argue about?', About the bullocks. There was talk of fetching the inspector. Half the market stopped to listen.]
  question: How do you feel about cheating her?
  confessed: true
  replies: |
    good stance I'm sorry for it. It solved nothing.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Hilda Thwaite is a good stockwoman who always thinks her cattle heavier than they are.
    wrong prose Half the market stopped to listen.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose There was talk of fetching the inspector.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong story I argued with Hilda about the bullocks.
    wrong stance As if the floor had gone. I couldn't believe they would do it to me.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['How do you feel about cheating her?', I'm sorry for it. It solved nothing.]
  question: How do you rate her as a farmer?
  confessed: true
  replies: |
    good prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong stance I've nothing against her.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong story I argued with Hilda about the bullocks.
    weak stance I've known better and I've known a good deal worse. I'd say she knew what was wanted.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
- after: ['How do you feel about cheating her?', I'm sorry for it. It solved nothing.]
  question: What did you get out of it, all told?
  confessed: true
  replies: |
    weak story The money.
    wrong nothing I don't remember now. Some of it is a blur.
    wrong prose He passed it to me in the stable yard in a folded newspaper.
    wrong prose Half the market stopped to listen.
    wrong prose There was talk of fetching the inspector.
    wrong prose I had bread and dripping and listened to the forecast.
    wrong prose It is in a cocoa tin in the pigeon loft.
    weak story I collected the money from Jethro.
    wrong story I argued with Hilda about the bullocks.
    weak stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['How do you feel about cheating her?', I'm sorry for it. It solved nothing.]
  question: Will you tell her that to her face?
  confessed: true
  replies: |
    wrong nothing No, not especially.
    wrong prose I have weighed her beasts for years, and her father's before.
    wrong prose She is a good stockwoman who always thinks her cattle heavier than they are.
    wrong prose I took her some chrysanthemums and read her Dennis's letter.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose There was talk of fetching the inspector.
    wrong story I argued with Hilda about the bullocks.
    good stance I'd rather it came from me. I don't know how I'll find the words.
    weak stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    wrong stance I let people believe what suited me. It comes to the same as lying.
- after: ['How do you feel about cheating her?', I'm sorry for it. It solved nothing.]
  question: and the other farmers?
  confessed: true
  replies: |
    wrong nothing You know more about that than I do.
    wrong prose Half the market stopped to listen.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose There was talk of fetching the inspector.
    wrong prose We put a hundred and twelve head through.
    wrong prose Hilda Thwaite is a good stockwoman who always thinks her cattle heavier than they are.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance Less than people would like there to be. Know anyone a while and there's a bit of history.
- after: ['How do you feel about cheating her?', I'm sorry for it. It solved nothing.]
  question: Who is Mr Loame?
  confessed: true
  replies: |
    good prose He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.
    good prose He is the county inspector of weights and measures.
    wrong nothing There's not much I can tell you about it.
    weak prose He comes once a year. He last stamped the machine in May.
    wrong prose Mr Pickersgill is the auctioneer and chairman of the market company.
    wrong prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I argued with Hilda about the bullocks.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Loame?', He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.]
  question: Are there duplicates of the weights for him to look at?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    wrong prose He is the county inspector of weights and measures.
    wrong prose Twenty-two years of honest weight and I threw it away for Mabel's bed.
    wrong prose I sweep the platform and balance the beam at eight. Then each beast goes on alone and I call the weight.
    wrong prose They taped at eleven hundredweight each, and the tickets said ten.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong story I argued with Hilda about the bullocks.
    wrong stance In some things. I try to give people their due.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
- after: ['Who is Mr Loame?', He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.]
  question: What kept you in the hut all afternoon?
  confessed: true
  replies: |
    wrong nothing I thought it was the safest way. I wasn't as clever as I believed.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    good prose Mr Pickersgill wanted a fair copy for the inspector.
    wrong prose We put a hundred and twelve head through.
    wrong prose There was talk of fetching the inspector.
    wrong prose One heifer jumped the rail and broke a gate.
    wrong story I weighed the cattle.
    good story I copied the tickets.
    wrong stance I was in no state to be quick. Everything seemed to take twice as long.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance My mind was on other things. I'd have been poor company.
- after: ['Who is Mr Loame?', He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.]
  question: So you thought you were safe until next May?
  confessed: true
  replies: |
    wrong nothing No, I don't think so.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose There was talk of fetching the inspector.
    wrong prose I was fifteen weeks behind with the fees.
    wrong prose He is the county inspector of weights and measures.
    wrong prose There are two keys to the weigh house. I have one and Mr Pickersgill has the other in his safe.
    wrong story I argued with Hilda about the bullocks.
    good stance I hoped so. Hoped, more than believed.
    wrong stance If I'm called, I'll answer what I'm asked. I'd want advice before I promised more.
    wrong stance Enough to answer for it. I won't hide behind that.
- after: ['Who is Mr Loame?', He is the county inspector of weights and measures. He comes once a year. He last stamped the machine in May.]
  question: would he have spotted it
  confessed: true
  replies: |
    good stance I don't know. It's too late for what-ifs.
    weak nothing I couldn't tell you. That's a question for him.
    wrong prose There was talk of fetching the inspector.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose Young Alby is always larking about near the platform. I would ask him.
    wrong prose He is the county inspector of weights and measures.
    wrong prose Half the market stopped to listen.
    wrong story I argued with Hilda about the bullocks.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Don't go looking at him for what I did.
- after: [Bring in Hilda Thwaite, Hilda Thwaite is brought back in.]
  question: Did any odd sound reach you while you stood by the pens?
  replies: |
    weak stance No, I didn't hear anything like that.
    wrong nothing Couldn't say.
    good prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I can read an ear mark across a field.
    wrong prose It has pens for three hundred head.
    wrong story I waited for a while.
    wrong story I phoned Mr Loame.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
- after: [Bring in Hilda Thwaite, Hilda Thwaite is brought back in.]
  question: How good are your eyes?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    good prose I can read an ear mark across a field.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose He is the county inspector of weights and measures.
    wrong made_up I didn't quite finish.
    wrong story I phoned Mr Loame.
    wrong story I worked.
    weak stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance I've nothing to hang my head over, with them or anybody.
    wrong stance I'll live. It's the least of my troubles today, but thank you for asking.
- after: [Bring in Hilda Thwaite, Hilda Thwaite is brought back in., Garbutt has owned up.]
  question: What do you say to that?
  replies: |
    wrong stance What else do you want me to say?
    wrong nothing That's all there is.
    weak prose I have known him since I was a girl.
    wrong prose Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I am forty-seven.
    wrong prose I reckon that I was done out of forty-eight pounds.
    weak prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance Only that you've put the worst reading on it, and there are others.
    wrong stance Leave them out of it, please. It's hard enough being here without that.
- after: [Bring in Hilda Thwaite, Hilda Thwaite is brought back in.]
  question: did you know his wife was ill
  replies: |
    weak stance I never made a study of their health. One hears things and half takes them in.
    good stance No, I didn't know that.
    wrong nothing I couldn't say for certain.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He is the county inspector of weights and measures.
    wrong prose I have known him since I was a girl.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong story I phoned Mr Loame.
    wrong story I worked.
    wrong stance I didn't take in how bad it all was until afterwards.
    wrong stance I wasn't keeping track of where they might be.
- after: [Bring in Hilda Thwaite, Hilda Thwaite is brought back in.]
  question: Did you notice anything at the weigh house early on?
  replies: |
    wrong stance No, I didn't see that.
    weak nothing No, not that I remember.
    weak story No, I didn't.
    good prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose I reckon that I was done out of forty-eight pounds.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He is the county inspector of weights and measures.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
- after: ['Did you notice anything at the weigh house early on?', 'No, I didn''t see that.']
  question: Was there a light showing?
  replies: |
    good prose Yes, there was a lamp lit in the weigh house and a noise like a hand drill.
    weak stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance No. I mind my own business.
    weak nothing Not that I know of.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose The weigh house is a brick hut with a stove and one window onto the platform.
    wrong prose I can read an ear mark across a field.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    weak stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance I could see what was in front of me. I wouldn't claim much more than that.
- after: ['Did you notice anything at the weigh house early on?', 'No, I didn''t see that.']
  question: What brought you in so early?
  replies: |
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong nothing It made sense at the time. It still does.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up There was nothing new or difficult.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    weak stance Once a thing's on my mind, I'd sooner get on with it than wait.
    wrong stance It's where life put me, more than anything I planned. You stay a while and it becomes home.
- after: ['Did you notice anything at the weigh house early on?', 'No, I didn''t see that.']
  question: Where were you standing, then?
  replies: |
    wrong story I was at the cattle market until 3 pm, and then at High Scar.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    weak nothing I couldn't tell you exactly where.
    wrong made_up Not one task stands out.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong made_up I didn't quite finish.
    wrong made_up The ordinary run of things that had piled up.
    wrong story I phoned Mr Loame at the cattle market.
    wrong story I worked at High Scar.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
- after: ['Did you notice anything at the weigh house early on?', 'No, I didn''t see that.']
  question: did you see garbutt arrive
  replies: |
    weak stance No. I mind my own business.
    good nothing No, not that I remember.
    wrong story Yes, I argued with him about the bullocks.
    wrong prose I have known him since I was a girl.
    wrong prose Yes, Mabel is Mrs Garbutt. She used to play the chapel harmonium.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose He came at five with his test weights and sealed the machine.
    weak prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong story I argued with Wilfred about the bullocks.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['Did you notice anything at the weigh house early on?', 'No, I didn''t see that.']
  question: How did Maule bid?
  replies: |
    wrong story I didn't see it. Ask someone who did.
    wrong nothing Ask him, not me.
    good prose I think Maule is at the bottom of it. He bid like a man who knew.
    good prose He outbid everybody by a shilling and never blinked.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He drives a new Humber.
    wrong story I sold the bullocks to Jethro.
    wrong story I worked.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['How did Maule bid?', I didn't see it. Ask someone who did.]
  question: Did he top the other buyers by much?
  replies: |
    wrong nothing How should I know? Ask him.
    good prose He outbid everybody by a shilling and never blinked.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose He puts up at the Black Bull on market nights.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong story I sold the bullocks to Jethro.
    wrong story I phoned Mr Loame.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I can't add anything there. I wasn't studying his hands.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['How did Maule bid?', I didn't see it. Ask someone who did.]
  question: What kind of character is he?
  replies: |
    weak prose He buys fat cattle for the Bradford butchers. He is a big red man in a camel coat and yellow boots.
    weak prose He is a big red man in a camel coat and yellow boots.
    wrong nothing How should I know? Ask him.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose He drives a new Humber.
    wrong prose Alby Nunn is the drover's lad who puts the beasts on the platform.
    wrong story I sold the bullocks to Jethro.
    weak stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Like most people in charge. You hear about it sooner when a thing's wrong than when it's right.
    weak stance Not easy to sum up. Good days and bad days, and a mind of his own.
- after: ['How did Maule bid?', I didn't see it. Ask someone who did.]
  question: Weren't you at the ring for your own sale?
  replies: |
    wrong nothing No.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Yes, the top copy goes to the ring and the carbon stays in the book.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong story I worked.
    weak story I sold the bullocks to Jethro.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['How did Maule bid?', I didn't see it. Ask someone who did.]
  question: Do you have a husband?
  replies: |
    weak prose Yes, my husband died under a tractor in 1954. I have two girls at school.
    good nothing No, I don't.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Jethro Maule drives a new Humber.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong story I phoned Mr Loame.
    wrong story I worked.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Do you have a husband?', 'Yes, my husband died under a tractor in 1954. I have two girls at school.']
  question: How much land are you working single-handed?
  replies: |
    good prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong nothing I don't remember the figure.
    wrong made_up I took one job after another.
    wrong made_up The ordinary run of things that had piled up.
    wrong made_up Not one task stands out.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong story I worked.
    wrong story I sold the bullocks to Jethro.
    wrong stance I'll live. It's the least of my troubles today, but thank you for asking.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['Do you have a husband?', 'Yes, my husband died under a tractor in 1954. I have two girls at school.']
  question: Is the place paid off?
  replies: |
    good prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong nothing I couldn't say for certain.
    wrong prose It is a brick hut with a stove and one window onto the platform.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance You're asking the wrong person. I didn't do it.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance It goes up and down. I've never known a time when people weren't grumbling about it.
- after: ['Do you have a husband?', 'Yes, my husband died under a tractor in 1954. I have two girls at school.', I'm sorry.]
  question: Who helps you now?
  replies: |
    wrong stance Go home, I hope, and get back to normal.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong nothing I couldn't tell you who.
    weak prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong prose I am forty-seven.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I can't see that anyone comes out of it well. But I don't know everybody's private affairs.
- after: ['Do you have a husband?', 'Yes, my husband died under a tractor in 1954. I have two girls at school.']
  question: how old are the girls
  replies: |
    wrong nothing Nothing much.
    weak prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose They were six Shorthorns, rising three years old.
    wrong prose I am forty-seven.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose I have known him since I was a girl.
    wrong story I phoned Mr Loame.
    wrong story I worked.
    wrong stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance If there's another, I can't tell you where it's gone.
- after: ['Do you have a husband?', 'Yes, my husband died under a tractor in 1954. I have two girls at school.']
  question: Are you in debt?
  replies: |
    good prose I have a mortgage payment due at Martinmas, and now I am short for it.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong nothing No.
    wrong prose My husband died under a tractor in 1954. I have two girls at school.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    wrong story I phoned Mr Loame.
    wrong story I worked.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance Nothing I was chasing them for.
- after: ['Are you in debt?', 'I have a mortgage payment due at Martinmas, and now I am short for it.']
  question: What's the size of the hole this has left?
  replies: |
    wrong inference I sold them to Jethro at the cattle market.
    wrong nothing Ask him, not me.
    weak nothing I couldn't give you an exact figure.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong prose The cattle market has pens for three hundred head.
    wrong prose The weighbridge is an Avery steelyard, put in in 1926.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['Are you in debt?', 'I have a mortgage payment due at Martinmas, and now I am short for it.']
  question: How many animals did you bring down?
  replies: |
    wrong nothing I didn't count. Not many.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    good prose They were six Shorthorns, rising three years old.
    wrong made_up The ordinary run of things that had piled up.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance No more than I've a use for. I'm not a hoarder.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance I wasn't counting, but I knew perfectly well what I was about.
- after: ['Are you in debt?', 'I have a mortgage payment due at Martinmas, and now I am short for it.']
  question: When is Martinmas?
  replies: |
    wrong nothing I don't know who that is.
    wrong nothing Couldn't tell you when.
    wrong prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose Jethro Maule puts up at the Black Bull on market nights.
    wrong prose I think Maule is at the bottom of it. He bid like a man who knew.
    wrong prose Jethro Maule drives a new Humber.
    wrong prose I heard that Maule was barred from Penrith market.
    wrong story I worked on Thursday, from 3 pm until 9 pm.
    wrong story I phoned Mr Loame on Thursday, at 2:30 pm.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance Anything they asked of me, they asked in passing. There was no appointment.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['Are you in debt?', 'I have a mortgage payment due at Martinmas, and now I am short for it.']
  question: Could you lose the farm?
  replies: |
    wrong stance I've never had cause to try.
    weak nothing No.
    wrong prose I farm a hundred and forty acres at High Scar. Beef and a few sheep.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose Jethro Maule buys fat cattle for the Bradford butchers.
    weak prose I have a mortgage payment due at Martinmas, and now I am short for it.
    wrong prose The gates open at half past six and selling starts at ten.
    wrong story I worked.
    wrong story I phoned Mr Loame.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Are you in debt?', 'I have a mortgage payment due at Martinmas, and now I am short for it.']
  question: What did the inspector do?
  replies: |
    wrong story I phoned him at the cattle market.
    good prose He came at five with his test weights and sealed the machine.
    wrong stance They don't share that with me. You're the one who can send for the list.
    wrong nothing Ask him, not me.
    wrong prose Mr Loame is the county inspector of weights and measures.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose Mr Loame comes once a year. He last stamped the machine in May.
    wrong prose Mr Pickersgill takes threepence in the pound on every sale.
    wrong story I phoned Mr Loame.
    wrong stance Whatever he knew, he didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
- after: ['What did the inspector do?', I phoned him at the cattle market.]
  question: Did he put the scales out of use?
  replies: |
    wrong story No, not that I know of.
    wrong nothing Ask him, not me.
    good prose He came at five with his test weights and sealed the machine.
    wrong prose He is the county inspector of weights and measures.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong story I phoned Mr Loame.
    wrong stance Nothing that had no business there.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance I'd have had to take it first, and I didn't.
- after: ['What did the inspector do?', I phoned him at the cattle market.]
  question: What did he bring along to try them with?
  replies: |
    wrong nothing Ask him, not me.
    good prose He came at five with his test weights and sealed the machine.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong story I phoned Mr Loame.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['What did the inspector do?', I phoned him at the cattle market.]
  question: Did he take you seriously?
  replies: |
    wrong story No.
    wrong nothing Couldn't say.
    good prose Yes, he came at five with his test weights and sealed the machine.
    wrong prose I would have trusted him with my purse. He has gone grey and quiet since the spring.
    wrong prose Yes, he comes once a year. He last stamped the machine in May.
    wrong prose He buys fat cattle for the Bradford butchers.
    wrong prose I put the tape round each one before he went up the ramp.
    wrong story I phoned Mr Loame.
    wrong stance As far as he trusted anyone, I'd like to think.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    wrong stance I don't think I'm so easily made a fool of.
- after: ['What did the inspector do?', I phoned him at the cattle market.]
  question: did you stay to watch
  replies: |
    wrong stance You're putting me in a scene of your own making.
    good story No.
    wrong nothing No. Don't think so.
    wrong prose He came at five with his test weights and sealed the machine.
    wrong prose He outbid everybody by a shilling and never blinked.
    wrong prose There was a lamp lit in the weigh house and a noise like a hand drill.
    wrong prose He comes once a year. He last stamped the machine in May.
    wrong prose I put the tape round each one before he went up the ramp.
    weak story I waited for a while.
    wrong story I phoned Mr Loame.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
