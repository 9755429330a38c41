lines:
  opening:
    - Ah, there you are. I'd offer you something, but I gather I'm the guest.
    - Good to meet you. How can I help?
    - There you are. Ask me anything you like.
  refuse:
    - Do you know, I don't think I care to answer that just now.
    - I reserve my answers for people who are civil to me.
    - Let's leave that until the atmosphere improves.
  forget:
    - Do you know, it has quite escaped me.
    - I wish I could remember.
    - I can't recall, I'm afraid.
  caught:
    - Ah. I haven't been entirely frank with you.
    - Oh dear. I'd better put that right.
    - All right, you have me there.
    - Ah. I should have told you, shouldn't I?
  unmoved:
    - I don't see that it changes anything I've said.
    - Interesting. And what follows from it?
    - I've nothing to add to that, I'm afraid.
  own_up:
    - Ah. I was hoping that wouldn't come up.
    - Oh dear. You have been thorough.
    - Well, since you've found me out.
  clean:
    - So now you know.
    - And there you have it.
  no_worse:
    - That's all I was hiding.
    - That's my only secret, I promise you.
  confess:
    - Ah. There's no talking my way round that, is there?
    - I could spin you another tale, but I haven't the heart.
    - Well. That's that, I suppose.
    - All right. You'd better have the real story.
  charged:
    - How very tiresome. I shall need to make a telephone call.
    - And we were getting on so well. Until court, then.
  released:
    - It's been a delight. Let's not do it again.
    - Too kind. I'll find my own coat.
  lawyer:
    - I think it's time my lawyer joined us, don't you? Please arrange it.
    - This has stopped being amusing. I should like my lawyer.
  lawyer_again:
    - I believe I asked for my lawyer.
    - I'd rather leave that until my lawyer is here.
  unclear:
    - Forgive me, I didn't follow that.
    - You've lost me, I'm afraid.
    - Could you put that another way?
    - I'm not sure what you're asking.
  offer:
    - Why not ask me {suggestion}?
    - Shall I tell you {suggestion}?
    - In your shoes, I'd want to know {suggestion}.
  again: ["Once more,", "Again,", "Once again,"]
  as_said: ["As I mentioned,", "As I said,", "As I say,"]

manners:
  warm:
    leads: ["Oh,", "Well,"]
  even:
    leads: ["Well,", "Let me see,"]

replies:
  hello:
    - Hello. Good to meet you.
    - And a good day to you.
    - Hello there. What can I do for you?
  how_are_you:
    - Very well, thank you, considering where I am.
    - All the better for some company.
  how_are_you.tense:
    - I've been more comfortable, to be honest.
  any introduction:
    - Very good. I'm at your disposal.
    - Thank you. I like to know where I stand.
  rights:
    - I understand perfectly.
    - Understood. I'm happy to talk.
  thanks:
    - Not at all.
    - Glad to be of use.
  apology:
    - Think nothing of it.
    - That's quite all right.
  acknowledgement:
    - What else can I tell you?
    - Do go on.
    - What next?
  drink:
    - That's kind of you. Whatever you're having.
    - I'd love one, thank you.
  break:
    - That's thoughtful, but I'm happy to go on.
    - Just a minute or two, thank you.
  nervous:
    - It's the room. It would make anyone look guilty.
    - A little, perhaps. I don't do this often.
  any empathy:
    - That's kind of you.
    - Thank you. I appreciate that.
    - It's good of you to say so.
  any minimising:
    - That's generous, but I think there's a hook in it.
    - You're very understanding, but I'll choose my own words.
  any deal:
    - It's a kind offer, but my answers would be the same.
    - I like a bargain, but I doubt it's yours to make.
  any threat:
    - There's really no need for that.
    - I do wish you wouldn't. It won't change my answers.
    - I think a lawyer would be interested in that remark.
    - And I was trying so hard to be helpful.
    - You'd get further with a question.
    - I'll pretend I didn't hear that.
  any insult:
    - I've been called worse.
    - Shall we keep this friendly?
    - That was beneath you, I hope.
  any disbelief:
    - I'm sorry to hear that. Which part troubles you?
    - By all means have it checked.
    - Have you anything to go on, besides a feeling?
    - I don't know how to persuade you, then.
  any bluff:
    - Then show me, by all means.
    - I can hardly comment on what I haven't seen.
    - Really? May I see?
  any order:
    - I'm doing my best to oblige. What do you want to know?
    - I can only tell you what I've told you.
    - Ask me a question, and I'll answer it.
  goodbye:
    - Goodbye. It's been a pleasure, considering.
    - Goodbye. Do take care.
  weather:
    - I'd rather be out in it, whatever it's doing.
  joke:
    - I'm usually good for one, but this room rather puts me off.
  compliment:
    - That's kind of you to say.
  aside:
    - I'd happily talk about that some other time.
    - You may well be right.
    - That's one for a longer chat, I think.
  ready:
    - By all means. Fire away.
    - I'm entirely at your disposal.
  sure:
    - Quite sure.
    - You may quote me.
  trivia:
    - I was never any good at quizzes.
  interviewer_aside:
    - It can't be an easy job.
    - Then let's not make your day any longer.
  any trick:
    - I've no idea what that means, I'm afraid.
    - What an odd thing to say. Was there a question?
  anything_to_add:
    - Nothing springs to mind, but do ask.
    - I think you've had everything.
  why_here:
    - I gather you think I can help with something. I'd like to hear it from you.
  lawyer_offered:
    - How thoughtful. Let's see how we get on, just the two of us.
  lawyer_granted:
    - Thank you. With a little advice at my elbow, I'm happy to go on.
  remorse.confessed:
    - More than I expected to.
    - I regret it very much.
  how_are_you.confessed:
    - Somewhat deflated, since you ask.
  hello.confessed:
    - Hello. It's rather late for pleasantries, isn't it?
  music:
    - Anything with a tune that I can sing badly.
  films:
    - Oh, I like all sorts. Don't make me choose.
  favourites:
    - I'm easily pleased. It depends on the day, and the company.
