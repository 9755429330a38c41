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
