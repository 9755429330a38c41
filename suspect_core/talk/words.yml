# Spellings that are read as the words on the right.
spellings: {u: you, ya: you, r: are, ur: your, pls: please, plz: please, thx: thanks, ty: thanks,
  ok: okay, k: okay, kk: okay, alright: all right, im: i am, i'm: i am, youre: you are,
  you're: you are, we're: we are, whats: what is, what's: what is, who's: who is, hows: how is,
  how's: how is, where's: where is, thats: that is, that's: that is, it's: it is, dont: don't,
  didnt: didn't, doesnt: doesn't, isnt: isn't, cant: can't, wont: won't, lets: let's, youll: you will,
  you'll: you will, i'll: i will, we'll: we will, wanna: want to, gonna: going to, gimme: give me,
  wat: what, wut: what, yep: yeah, yup: yeah, favorite: favourite, color: colour, sry: sorry,
  idk: i don't know, bs: bullshit}

# Dropped from either end of a remark, unless they are all there is to it.
padding: [um, uh, er, erm, umm, uhh, so, well, okay, oh, ah, and, but, please, sir, madam, ma'am,
  mr, mrs, ms, miss, mister, mate, pal, buddy, dude, bro, anyway]

# What takes up his offer to tell something.
assent: ["yes", yeah, sure, okay, all right, fine, go on, go ahead, tell me, do, please, then, that, it,
  about, good idea, why not, let's hear, i do, i would, thanks, of course, so, well, sounds good]

# These ask about his past, which belongs to the story however chatty the subject.
asks_of_the_past: [did you, didn't you, were you, weren't you, had you, did he, did she, did they,
  when did, where did, why did, when was, where was, you were, you went]

# A case's pet subject is asked about in these ways.
pet_questions: ["tell me about {}", "do you like {}", "why do you like {}", "tell me more about {}",
  "let's talk about {}", "do you know much about {}", "you really love {} don't you", "i like {} too"]

# Questions and statements that belong to the story. A message that is more like one of these than
# like any node is not small talk, whichever case is being played.
decoys: [what is your name, who are you, state your full name for the record, may i ask your name,
  how old are you, when were you born, where do you live, what is your address, where are you from,
  what do you do for a living, what's your job, where do you work, who is your boss, are you married,
  do you have a family, do you have children, do you have a girlfriend, do you live alone, who are your friends, do you know the victim,
  do you know the owner, tell me what happened, did you leave town, you went home afterwards,
  do you have any debts, do you need money, how much do you earn, do you have a criminal record,
  have you been arrested before, tell me about yourself, do you own a gun, do you have a car, do you have a dog,
  where were you, where were you last night, where were you on monday morning, where did you go,
  where did you go after that, were you at home, were you at the shop, were you there, were you alone,
  have you ever been there, where is the station, where is it now, where did you hide it, how far is it,
  what did you do, what were you doing, what did you do yesterday, what happened, what happened next,
  what happened that night, and then, then what, after that, before that, and on tuesday, what about the evening,
  tell me about that night, walk me through your day, tell me everything from the beginning, tell me more,
  describe your movements, what's your alibi, do you have an alibi, can anyone confirm that, how was your day yesterday,
  when, when was that, what time was that, what time did you leave, what time did you get home, what day was it,
  when did you arrive, when did you last see her, until when, how long were you there, how long did it take,
  how many times, how often do you go there, how much was it, how much did he pay you, how much is it worth,
  who, who was with you, who else was there, with whom, to whom, anyone else, who did you meet, who did you talk to,
  who is he, who is john, who is that, who did it, who do you think did it, who bought it, who told you, who called you,
  who helped you, who is the owner, who was the buyer, do you know him, do you know mary, how do you know her,
  what is your relationship with him, tell me about your neighbour, what does he look like, is he your friend,
  do you like your job, do you like him, do you get on with her, what do you think of him, do you trust him,
  why, why did you do it, why did you go there, what for, why not, why were you there, why did you need it, where, what else,
  how, how did you get there, how did you get in, how did you do it, how did you pay, with what, which one,
  did you do it, you did it, are you guilty, are you innocent, did you steal it, you stole it, did you kill him,
  you killed her didn't you, are you the thief, you're the murderer, admit that you stole the money,
  i know you were there, you were at the house that night, you took the money, i think you robbed the shop,
  what do you know about the robbery, tell me about the murder, were you involved in the theft, what was stolen,
  did you threaten him, did you hit her, did you have a fight, did you break in, did you lie to her, did you sell it,
  did you buy anything, what did you buy, what did you eat, what did you have for lunch, what did you drink,
  did you have a coffee, where did you have coffee, did you have a drink, were you drunk, did you have dinner,
  did you order food, did you sleep, when did you go to bed, when did you wake up, what did you watch,
  did you watch tv, what movie did you see, what were you reading, did you play cards, what game did you play, did you go to work,
  did you take a break, did you take the train, did you drive, did you call anyone, did you make a phone call,
  did you see anyone, did you hear anything, did you notice anything unusual, did anyone see you, what did you see,
  what did he say, what did you talk about, what did she tell you, what did he give you, did he help you,
  did you make a deal with him, did he offer you money, did she thank you, did he threaten you, did you meet your lawyer,
  what is it, what was in the bag, what kind of car, what colour was it, describe it, whose is it, what were you wearing,
  do you have the key, do you still have it, what did you do with it, no i meant the other day, the first one, in the morning,
  at home, on friday, at ten o'clock, what do you mean, do you remember what you did, can you tell me where you were,
  i'd like to know where you were, i want to ask about the weekend, let's talk about saturday, you said you were at home,
  "who is {person}", "do you know {person}", "tell me about {person}", "do you like {person}", "did you talk to {person}",
  "what did {person} say", "you met {person}", "i know you were with {person}", "what about {person}", "{person} saw you",
  "where is {place}", "were you at {place}", "have you been to {place}", "tell me about {place}", "you were at {place}",
  "why did you go to {place}", "i hear you went to {place}", "what about {place}", "do you like {place}", "what is {place}",
  "what is {thing}", "tell me about {thing}", "do you have {thing}", "you took {thing}", "what about {thing}",
  "where is {thing}", "did you like {thing}", "i know you had {thing}", "{person}", "{place}", "{thing}"]
