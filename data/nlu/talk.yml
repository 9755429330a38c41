# What is said around the questions.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - Hello.
      - hi
      - Good morning.
      - Good evening, sir.
      - hey there
      - Hi, I'm Detective Shaw.
      - Hello, my name is Inspector Rao and I'll be asking the questions.
      - Morning.
      - Good afternoon, have a seat.
      - Nice to meet you.
      - yo
      - Greetings.
      - Hello again.
      - hiya
      - I'm the officer in charge of this case.

  - intent: goodbye
    examples: |
      - Goodbye.
      - bye
      - That's all for now.
      - We're done here.
      - No further questions.
      - See you later.
      - I have nothing more to ask.
      - Let's stop there.
      - This interview is over.
      - Good night.
      - I'll be in touch.
      - stop
      - That will be all.
      - We'll pick this up tomorrow.
      - I have to go.

  - intent: thank
    examples: |
      - Thank you.
      - thanks
      - Thanks for your time.
      - I appreciate it.
      - That's very helpful.
      - Cheers.
      - Thank you for coming in.
      - thx
      - Much obliged.
      - Thanks for being honest with me.
      - Great, thanks a lot.
      - I'm grateful for your cooperation.

  - intent: small_talk
    examples: |
      - How are you?
      - Would you like some water?
      - Nice weather today.
      - Do you like football?
      - Are you a robot?
      - What's your favourite colour?
      - Tell me a joke.
      - ok
      - I see.
      - Hmm, interesting.
      - Did you find the station all right?
      - How's it going?
      - Want a coffee?
      - What's the capital of France?
      - Are you a real person?
      - Do you have any hobbies?
      - What do you think of the police?
      - It's cold in here, isn't it?
      - How are you feeling?
      - all right then
      - What music do you listen to?
      - Sing me a song.

  - intent: threaten
    examples: |
      - You're going to prison for a long time.
      - Talk, or you'll regret it.
      - I can make this very hard for you.
      - You'll never see your kids again.
      - We can keep you here all night.
      - I'll throw the book at you.
      - Answer me or else.
      - If you don't cooperate I'll arrest your mother too.
      - You're looking at twenty years.
      - Don't make me hurt you.
      - I will ruin your life.
      - Last chance before I lock you up.
      - You'll rot in a cell.
      - Nobody is leaving until you talk.

  - intent: insult
    examples: |
      - You're an idiot.
      - Shut up.
      - You pathetic loser.
      - What a moron.
      - You disgust me.
      - stupid
      - You're scum.
      - Go to hell.
      - You worthless piece of trash.
      - Are you really that dumb?
      - I hate you.
      - You're a coward.
      - Screw you.
      - Useless fool.

  - intent: comfort
    examples: |
      - Take your time.
      - I understand this is hard.
      - It's okay, don't worry.
      - I'm here to help you.
      - You can trust me.
      - Calm down, nobody is accusing you.
      - That must have been difficult.
      - I'm sorry to hear that.
      - Everyone makes mistakes.
      - Relax, it's just a few questions.
      - I believe you.
      - Take a deep breath.
      - I'm sorry I shouted.
      - You're doing fine.

  - intent: offer_deal
    examples: |
      - Confess and I'll get you a lighter sentence.
      - Let's make a deal.
      - I can put in a good word with the judge.
      - Help me and I'll help you.
      - Give me a name and you walk.
      - We can offer you immunity.
      - If you talk now, it will go easier for you.
      - Cooperate and we'll drop the charges.
      - Tell me where it is and you can go home.
      - The prosecutor is willing to bargain.
      - I can protect you if you testify.
      - How about a plea?

  - intent: read_rights
    examples: |
      - You have the right to remain silent.
      - Anything you say may be used against you.
      - You are entitled to a lawyer.
      - You do not have to say anything.
      - Do you understand your rights?
      - This interview is being recorded.
      - I must caution you before we begin.
      - Would you like a solicitor present?
      - You may ask for legal advice at any time.
      - Let me read you your rights.
      - If you cannot afford an attorney, one will be provided.
      - You are being interviewed under caution.

  - intent: ask_help
    examples: |
      - help
      - What can I ask?
      - How does this work?
      - I'm stuck.
      - What should I do now?
      - Give me a hint.
      - How do I play?
      - What are my options?
      - I don't know what to say.
      - What evidence do I have?
      - Show me my notes.
      - What are the rules?
      - How do I win?
      - Any suggestions?
      - What is this case about?
      - List the suspects.
