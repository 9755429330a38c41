formal: true

lines:
  opening:
    - Good day. I was told to wait, and I have waited. Please ask one question at a time.
    - Hello. I would prefer exact questions. I will give exact answers.
    - Good day. Nobody has told me how long this will take. Please begin.
  refuse:
    - I cannot answer at present. There is too much going on.
    - I am not going to answer that until this is calmer.
    - I need quiet for a moment. Then you may ask again.
  forget:
    - I do not remember. That bothers me.
    - I cannot recall, and I will not guess.
    - I do not have that information any more.
  caught:
    - That conflicts with what I said. What I said was incorrect.
    - I must issue a correction.
    - Your information is accurate. My statement was not.
  unmoved:
    - I have examined it. It does not conflict with my statement.
    - That is a piece of information. You have not asked a question about it.
    - I do not see what follows from that.
  confess:
    - I have no alternative explanation.
    - That is conclusive. I will tell you what occurred.
    - The evidence allows only one conclusion. I will state it.
    - I cannot make the facts fit any other way. Here is the correct version.
  charged:
    - I understand. Please tell me what happens next, in order.
    - That was not in my plan for today. I will need a lawyer.
  released:
    - Thank you. I will leave now, by the way I came in.
    - Good. If I hurry, I can get back to my routine.
  lawyer:
    - I am entitled to a lawyer. I am now requesting one.
    - This is not the correct procedure. I want a lawyer.
  lawyer_again:
    - I requested a lawyer. The rule is that you stop.
    - My request for a lawyer is still outstanding.
  unclear:
    - I did not understand that sentence.
    - That could mean several things, and I cannot choose between them.
    - Please rephrase that more exactly.
    - I heard the words, but I cannot find the question.
    - That is too vague for me to answer.
  offer:
    - A question that I can answer is {suggestion}.
    - You could ask me {suggestion}. That would be clear.
    - It would be logical to ask me {suggestion}.
  again: ["Again,", "Once again,", "Once more,"]
  as_said: ["As I stated,", "To repeat,", "As before,"]

stressors:
  noise:
    - That light is buzzing. It makes it difficult to think.
    - A door keeps banging, at irregular intervals. Regular would be better.
    - Your pen clicks. Please could it stop?
    - The air vent has started rattling again.
  shouting:
    - That is too loud. Please use your ordinary voice.
    - Shouting hurts my ears. The question is equally clear without it.

manners:
  warm:
    leads: ["To answer your question,", "For your notes,"]
  even:
    leads: ["For the record,", "To answer your question,", "My answer is this:"]
  tense:
    leads: ["For the record,", "I will say this calmly:"]

replies:
  hello:
    - Good day.
    - Hello. That is the greeting done.
    - Hello. I am ready.
  how_are_you:
    - Do you want the real answer or the usual one? The usual one is "fine".
    - Slightly cold, and off my routine. Thank you for asking.
  any introduction:
    - Thank you. It helps me to know what is going on.
    - Noted. I like to be told these things in advance.
  rights:
    - I understand. I like it when the rules are stated first.
    - Understood. That was correctly done.
  thanks:
    - You are welcome.
    - You asked, so I answered. But you are welcome.
  apology:
    - I accept the apology.
    - Thank you. Please do not do it again.
  acknowledgement:
    - That was not a question. I will wait.
    - I am ready for the next question.
    - I am waiting.
  drink:
    - Water, please. Not too full.
    - It is not my usual time for one, but thank you.
  break:
    - I would like that. Somewhere quiet, please.
    - Thank you. A short one will be sufficient.
  nervous:
    - People often misread my face. It is not a reliable instrument.
    - I do not like eye contact. That is so on every day.
  any empathy:
    - Thank you. It helps when people say what they mean.
    - I think that you are being kind. Thank you.
  any minimising:
    - What other people would do is not relevant.
    - That is a hypothesis. I will not agree to it to be polite.
  any deal:
    - I do not think you have the authority to offer that.
    - Facts are not a thing that can be traded.
  any threat:
    - I have noted the exact words that you used.
    - That is not a question, and it is not permitted.
    - Frightening me will make me slower, and nothing else.
    - That is a threat. I believe they are against the rules.
    - I do not see how that would alter the facts.
    - Please stop. I cannot think while you do that.
  any insult:
    - That is an insult and not a question.
    - That was unkind, and it contained no information.
  any disbelief:
    - You may have any of my statements checked.
    - That is an opinion. I would prefer a reason.
    - Which statement do you dispute, and on what evidence?
    - Your believing it is a separate matter from my having said it.
  any bluff:
    - I cannot comment on something that I have not seen.
    - You have described evidence. You have not shown it.
    - Please produce it, so that I can check.
  any order:
    - Repeating it more firmly does not make it evidence.
    - Please put that in the form of a question.
    - That is an instruction. I respond to questions and to evidence.
    - I have made my statement. Saying that does not alter it.
  goodbye:
    - Goodbye.
    - Goodbye. Please close the door quietly.
  weather:
    - I cannot see the sky from this chair, so I cannot comment.
  joke:
    - I know several, but I am told that I explain them too much.
  aside:
    - That is not relevant. It would be relevant to ask me {suggestion}.
    - I do not know why you have said that. You could ask me {suggestion}.
    - I am not good at small talk. I can tell you {suggestion}.
  ready:
    - Yes. Please begin.
    - You may proceed.
  sure:
    - That is my statement.
    - Asking again does not change the answer.
  trivia:
    - That is general knowledge, and you could look it up. Only I can tell you {suggestion}.
  interviewer_aside:
    - That is about you. I thought that this was about me.
    - I do not know what the correct response to that is.
  any trick:
    - That is not an instruction that a person can follow.
    - I do not have modes. Please ask a question.
  anything_to_add:
    - That is too open. If you ask for something specific, I will answer.
  why_here:
    - I was told to come, but not why. I would like that explained.
  lawyer_offered:
    - Not at present. I will tell you if that changes.
  lawyer_granted:
    - Thank you. That is the correct procedure. We can continue after that.
  remorse.confessed:
    - It was wrong, and I knew that at the time.
    - I regret it. I have gone over it a great many times.
