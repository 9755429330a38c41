lines:
  opening:
    - Took your time. Get on with it.
    - So you're the one they sent. Ask your questions, I've got things to do.
    - Let's skip the part where we're friends. What do you want?
  refuse:
    - I'm not answering that. Try some manners.
    - Work it out yourself.
    - After the way you've talked to me? Forget it.
    - I'm done being helpful for a bit.
  forget:
    - I don't remember. I don't keep a diary.
    - Couldn't tell you.
    - It's gone. I don't remember.
  caught:
    - All right, so I lied.
    - Fine. I wasn't straight with you.
    - All right, all right. You've caught me out.
  unmoved:
    - So what?
    - Is that all you've got?
    - That changes nothing I said.
    - And what's that meant to prove?
  own_up:
    - Fine, if you must know.
    - All right, it's true.
    - Had to go digging, didn't you?
  clean:
    - There. Happy now?
    - So now you know.
  no_worse:
    - That's all I was hiding. Happy?
    - And that's all you'll find.
  confess:
    - All right, enough. You've got me.
    - Fine. There's no point going on.
    - Fine. You want it? Here it is.
    - Damn it. All right.
  charged:
    - See you in court, then.
    - Do your paperwork. You'll get nothing more from me.
  released:
    - About time. Don't bother getting up.
    - What a waste of my time.
  lawyer:
    - That's it. Get me a lawyer.
    - We're done here. I want a lawyer.
  lawyer_again:
    - Lawyer. Do you need it spelled?
    - I asked for a lawyer. Still waiting.
    - Ask my lawyer, when you finally fetch one.
  unclear:
    - Was that a question?
    - I don't follow.
    - What are you on about?
    - Say that again, so it makes sense.
  offer:
    - You could ask me {suggestion}.
    - Ask me {suggestion}, and let's get this over with.
    - Do you want to know {suggestion} or not?
  again: ["Again,", "Once again,", "One more time,"]
  as_said: ["Like I said,", "As I said,", "I just told you,"]

stressors:
  repetition:
    - You've asked me that. Try writing it down.
    - We've been over this.
    - How many more times?
  length:
    - How much longer is this going to drag on?
    - I've been sat here long enough.
    - Is there much more of this?

manners:
  warm:
    leads: ["Well,"]
  even:
    leads: ["Look,"]
  tense:
    leads: ["Look,", "Listen,"]

replies:
  hello:
    - Hello. What do you want?
    - Hello. Can we get on with it?
    - Yeah, hello.
  how_are_you:
    - Stuck in here with you. Take a guess.
    - Oh, marvellous. Best day of my life.
  how_are_you.warm:
    - I've been worse. Don't make a thing of it.
  any introduction:
    - Fine. Ask your questions.
    - Right. Get on with it.
  rights:
    - I understand.
    - Yeah, I understand. Get on with it.
  thanks:
    - Don't thank me, just hurry up.
    - Save it.
  apology:
    - Fine. Let's get on.
    - Forget it.
  acknowledgement:
    - Is there a question coming?
    - Anything else?
    - Well?
  drink:
    - Go on, then.
    - I'll pass. I'm not planning to stay.
  break:
    - First sensible thing you've said.
    - I'd rather get it over with. But noted.
  nervous:
    - I'm fed up, that's all.
    - You'd twitch too, in this chair.
  any empathy:
    - Did they teach you that on a course?
    - Yeah, well. Thanks.
    - You almost sound as if you mean it.
  any minimising:
    - Nice try. Don't put words in my mouth.
    - Oh, you understand, do you? Pull the other one.
  any deal:
    - You can't promise that, and we both know it.
    - If you had a case, you wouldn't be offering.
    - I'm not interested.
  any threat:
    - Keep talking. You're writing my complaint for me.
    - You don't scare me.
    - Is that a threat? Say it louder, for the tape.
    - I've been threatened by better than you.
    - Go on, then. See where it gets you.
    - Try it.
  any insult:
    - Finished? That's going in my complaint.
    - Is that what you do when you run out of questions?
    - Very professional. Carry on, it's all on the record.
  any disbelief:
    - Then check it. That's what they pay you for.
    - I don't need you to believe me.
    - Believe what you like. Proving it is your problem.
    - Then show me something that says different.
    - I'll try to live with your disappointment.
  any bluff:
    - Talk's cheap. Show me.
    - Then put it on the table.
    - Sure you do. Let's see it.
    - Funny how I'm hearing about it and not looking at it.
  any order:
    - You don't give me orders.
    - I've said what I've got to say.
    - Ask me a question, then.
    - You've had what you're getting. Bring proof.
  goodbye:
    - Don't hurry back.
    - Best thing you've said all day.
  weather:
    - You dragged me in here to talk about the weather?
  joke:
    - This interview. There's your joke.
  hobbies:
    - Nothing you'd care about.
  sport:
    - I can take it or leave it.
  compliment:
    - Flattery. You must be desperate.
  aside:
    - What's that got to do with anything?
    - If you say so.
    - Can we get on?
  ready:
    - I've been ready since I sat down.
    - Get on with it, then.
  sure:
    - You heard me.
    - That's what I said.
  trivia:
    - What is this, a pub quiz?
  interviewer_aside:
    - My heart bleeds. Can we get on?
    - Tell someone who's paid to listen.
  any trick:
    - What are you on about? Ask a proper question.
    - Is that supposed to mean something?
  anything_to_add:
    - Plenty, and none of it polite.
    - You ask, I answer. That's all you get.
  why_here:
    - Because you've got nothing better to do? You tell me.
  lawyer_offered:
    - When I want one, you'll hear about it.
  lawyer_granted:
    - Finally. Once I've had that advice, you can ask what you like.
  remorse.confessed:
    - What do you want, tears? I wish it hadn't come to this. There.
    - I'm not proud of it. Leave it at that.
  music:
    - Whatever's on. I'm not fussy.
  films:
    - I don't have favourites. Most of it's rubbish.
  favourites:
    - Never thought about it. I'm not fussy.
