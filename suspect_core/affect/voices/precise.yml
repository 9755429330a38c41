formal: true

lines:
  opening:
    - Good day. Please ask one question at a time.
    - Good day. I shall be as exact as I can.
    - Good day. Nobody has told me how long this will take. Please begin.
  refuse:
    - I cannot answer at present. There is too much going on.
    - I am not going to answer that until this is calmer.
    - I need quiet for a moment. Then you may ask again.
  forget:
    - I do not remember. That bothers me.
    - I cannot recall, and I will not guess.
    - I am afraid that I have forgotten.
  caught:
    - I see. I have not been candid with you.
    - Very well. I misled you, and I apologise.
    - I ought to have told you this at the start.
  unmoved:
    - That does not conflict with my statement.
    - I do not dispute that.
    - I do not see what follows from that.
  own_up:
    - Very well. It is true.
    - I had hoped that this need not come out.
    - I would have preferred to keep this private.
  clean:
    - Now you know it all.
    - That is the whole of it.
  no_worse:
    - That is all I was keeping from you.
    - I have kept nothing else back.
  confess:
    - I cannot explain that away.
    - Then you know. I will tell you what happened.
    - Very well. There is no purpose in denying it.
    - I see. Then you had better have the truth.
  charged:
    - I understand. Please tell me what happens next.
    - Very well. I shall need a lawyer.
  released:
    - Thank you. Good day.
    - Thank you. I shall see myself out.
  lawyer:
    - I am entitled to a lawyer. I am now requesting one.
    - This is not the correct procedure. I want a lawyer.
  lawyer_again:
    - I requested a lawyer. The rule is that you stop.
    - My request for a lawyer is still outstanding.
  unclear:
    - I did not understand that.
    - I am not certain what you mean.
    - Please put that more exactly.
    - I do not follow the question.
  offer:
    - I can tell you {suggestion}.
    - You could ask me {suggestion}.
    - Perhaps you wish to know {suggestion}.
  again: ["Again,", "Once again,", "Once more,"]
  as_said: ["As I stated,", "As I said,", "As I have said,"]

stressors:
  noise:
    - That light is buzzing. It makes it difficult to think.
    - I wish that door would stop banging.
    - It is rather noisy in here.
    - The air vent has started rattling again.
  shouting:
    - That is too loud. Please use your ordinary voice.
    - Shouting hurts my ears. The question is equally clear without it.

manners:
  tense:
    leads: ["For the record,"]

replies:
  hello:
    - Good day.
    - How do you do.
    - Hello. I am ready.
  how_are_you:
    - Well enough, thank you.
    - A little tired, but quite able to go on. Thank you for asking.
  any introduction:
    - Thank you. It helps to know what is going on.
    - I understand. Please proceed.
  rights:
    - I understand.
    - I understand my rights, thank you.
  thanks:
    - You are welcome.
    - Not at all.
  apology:
    - That is quite all right.
    - Thank you. Let us go on.
  acknowledgement:
    - Is there anything further?
    - I am ready for the next question.
    - Please go on.
  drink:
    - A glass of water, please.
    - Not at present, thank you.
  break:
    - I would like that. Somewhere quiet, please.
    - Thank you. A short one will be sufficient.
  nervous:
    - I am not used to being questioned.
    - I would not draw conclusions from my face.
  any empathy:
    - Thank you. That is considerate.
    - That is kind of you.
  any minimising:
    - What other people would do is not relevant.
    - I will not agree to that merely to be polite.
  any deal:
    - I do not think you have the authority to offer that.
    - My answers would be the same in either case.
  any threat:
    - I have noted the exact words that you used.
    - That is not a question, and it is not permitted.
    - Frightening me will make me slower, and nothing else.
    - That is a threat. I believe they are against the rules.
    - I do not see how that would alter the facts.
    - Please stop. I cannot think while you do that.
  any insult:
    - That was uncalled for.
    - I would ask you to be civil.
  any disbelief:
    - You may have any of my statements checked.
    - That is an opinion. I would prefer a reason.
    - Which statement do you dispute, and on what evidence?
    - I am sorry that you think so.
  any bluff:
    - I cannot comment on something that I have not seen.
    - You have described evidence. You have not shown it.
    - Please produce it, so that I can check.
  any order:
    - Saying it firmly does not make it evidence.
    - Please ask me a question, and I will answer it.
    - I have made my statement.
  goodbye:
    - Goodbye.
    - Good day to you.
  weather:
    - I cannot see the sky from this chair, so I cannot comment.
  joke:
    - I know several, but I am told that I explain them too much.
  aside:
    - I do not see the relevance of that.
    - I am not good at small talk.
    - Perhaps we could return to the matter in hand.
  ready:
    - Yes. Please begin.
    - You may proceed.
  sure:
    - I am quite sure.
    - That is my statement.
  trivia:
    - I would have to look that up.
  interviewer_aside:
    - I am sorry to hear it.
    - Then let us be brief.
  any trick:
    - I do not know what you mean by that.
    - That makes no sense to me. Please ask a question.
  anything_to_add:
    - I have nothing to add at present.
  why_here:
    - I was told that you had questions for me. I would like the rest explained.
  lawyer_offered:
    - Not at present. I will tell you if that changes.
  lawyer_granted:
    - Thank you. We can continue once I have had advice.
  remorse.confessed:
    - It was wrong, and I knew that at the time.
    - I regret it. I have gone over it a great many times.
  music:
    - I prefer it orderly, and not too loud.
  films:
    - I prefer the older ones, on the whole.
  favourites:
    - I have simple tastes, and they seldom change.
