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
padding: [um, uh, er, erm, umm, uhh, oh, ah, please, sir, madam, ma'am, mr, mrs, ms, miss, mister,
  mate, pal, buddy, dude, bro, anyway]
# Dropped from its start alone: "are you okay" needs its last word.
openers: [so, well, okay, and, but]

# What takes up his offer to tell something.
assent: ["yes", yeah, sure, okay, all right, fine, go on, go ahead, tell me, do, please, then, that, it,
  about, good idea, why not, let's hear, i do, i would, thanks, of course, so, well, sounds good]

# A case's pet subject is asked about in these ways.
pet_questions: ["tell me about {}", "do you like {}", "why do you like {}", "tell me more about {}",
  "let's talk about {}", "do you know much about {}", "you really love {} don't you", "i like {} too"]

# What he offers to answer: as the interviewer would ask it, and as he says it after "ask me".
suggestions:
  deeds: ["What did you do on {}?", "what I did on {}"]
  whereabouts: ["Where were you on {}?", "where I was on {}"]
  job: ["What do you do for a living?", what I do for a living]
  residence: ["Where do you live?", where I live]
  name: ["What is your name?", what my name is]
  place: ["Were you {}?", "whether I was {}"]
  knowledge: ["What do you know about {}?", "what I know about {}"]
