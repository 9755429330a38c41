# Every line has a plain wording, which the other voices may replace. No wording states a fact of
# a case, and each must suit a guilty suspect as well as an innocent one.
lines:
  opening:
    - They told me you had some questions. Go ahead.
    - You wanted to see me? Ask what you need to.
    - I'm here, as you asked. What do you want to know?
  refuse:
    - I'd rather not answer that just now.
    - I'm not going to answer while you treat me like this.
    - I need a moment before I answer anything else.
  forget:
    - I don't remember.
    - I couldn't tell you. It's gone.
    - That I don't recall.
    - I can't bring it to mind.
  caught:
    - All right, you've got me there.
    - All right. I wasn't straight with you.
    - I should have told you this before.
  unmoved:
    - That doesn't change anything I've told you.
    - I see it. What of it?
    - I have nothing to add to that.
    - And what is that meant to show?
  own_up:
    - All right, it's true.
    - I'd hoped to keep that to myself.
    - All right. You may as well know.
  clean:
    - So now you know.
    - That's the truth of it.
  no_worse:
    - That's all I was hiding.
    - That's all I kept from you.
  confess:
    - All right. You'd better have the truth of it.
    - All right. There's no point going on with this.
    - Enough. I'll tell you how it was.
    - I can't explain that away.
  false_confession:
    - All right, if you say so. I just want this to stop.
    - If that's what you need to hear, then I suppose I did it.
  agree:
    - Yes, if you say so.
    - Yes, I suppose I must have.
    - Yes. Whatever you say.
  unprompted:
    - I don't know. You tell me, and I'll say it.
    - I can't picture it. What do you think happened?
    - I don't know that part. You haven't told me.
  recant:
    - I take it back. I only said it to make you stop.
    - What I confessed to isn't true. I was repeating what you told me.
  charged:
    - Then I'll say the rest in court.
    - So that's your decision. I'll need a lawyer.
  released:
    - Then I'll be on my way.
    - Thank you. I'll see myself out.
  lawyer:
    - I want a lawyer.
    - I think I should have a lawyer now.
  lawyer_again:
    - I've asked for a lawyer.
    - I'll wait for my lawyer.
    - You heard me ask for a lawyer.
  unclear:
    - I don't follow.
    - I'm not sure what you're asking.
    - You've lost me.
    - I didn't understand that.
    - Could you put that another way?
    - I can't make sense of that.
  offer:
    - You could ask me {suggestion}.
    - I can tell you {suggestion}, if that helps.
    - Do you want to know {suggestion}?
    - Try asking me {suggestion}.
  lost:
    - Short questions work best, about a time, a place or a person. Say "help" if you're stuck.
    - Let's take one thing at a time. Say "help" to hear what you can do.
  again: ["Again,", "Once more,", "Once again,"]
  as_said: ["As I said,", "Like I said,", "As I told you,"]

# What is put round an answer holds no yes, no or not, and names nobody and no time, so that it can
# never be taken for part of the answer.
stressors:
  noise:
    - That buzzing is getting on my nerves.
    - It's hard to think with that racket outside.
  length:
    - We've been at this a long while. I could use a break.
    - I'm getting tired.
  shouting:
    - I can hear you without the shouting.
    - Please lower your voice.
  repetition:
    - You've asked me that already.
    - We're going round in circles.

manners:
  tense:
    leads: ["Look,", "Listen,"]

replies:
  confess.confessed:
    - I've owned up to what you've proved. Ask me about that.
    - You've had one confession. If you want another, show me why.
  tell_truth.confessed:
    - I've owned up. Ask me, and I'll tell you.
    - What else do you want to know?
  liar.confessed:
    - I've lied to you once, I know. Which part do you doubt?
    - I can't blame you for thinking so, after that.
  hiding.confessed:
    - You've just had it out of me. What more do you want?
  bluff_knowing.confessed:
    - You know a good deal, yes. I've told you it myself.
  remorse.confessed:
    - I wish I'd never done it. That's all I can say.
    - I'm not proud of it.
  minimising.confessed:
    - There's no need to make it sound better than it was.
    - Excuses won't undo it.
  how_are_you.confessed:
    - Tired. It's a strange thing to have said it out loud.
    - How do you think?
