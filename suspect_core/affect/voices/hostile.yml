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
    - Don't remember. I don't keep a diary.
    - Couldn't tell you. Next.
    - It's slipped my mind. Tragic, isn't it?
  caught:
    - Fine. So I left something out.
    - Well, look who did some homework. All right.
    - Don't look so pleased with yourself. I'll say it again, properly.
    - All right, all right. Have that one.
  unmoved:
    - Very nice. So what?
    - Is that the best you've got?
    - Put it in a frame. It changes nothing I said.
    - And? I'm waiting for the clever part.
  confess:
    - All right, enough. You've got me.
    - Fine. Have it, and I hope it keeps you warm.
    - Fine. You want it? Here it is.
    - Damn you. All right, get your pen.
  charged:
    - See you in court, then. Wear something nice.
    - Do your paperwork. You'll get nothing more from me.
  released:
    - About time. Don't bother getting up.
    - What a waste of a morning.
  lawyer:
    - That's it. Get me a lawyer.
    - We're done here. I want a lawyer.
  lawyer_again:
    - Lawyer. Do you need it spelled?
    - I asked for a lawyer. Still waiting.
    - Ask my lawyer, when you finally fetch one.
  unclear:
    - Was that a question?
    - Try that again in English.
    - What are you on about?
    - Did they not teach you how to ask things?
    - That made sense in your head, did it?
  offer:
    - A real detective would ask me {suggestion}.
    - Ask me {suggestion}, and let's get this over with.
    - Do I have to do your job? Ask me {suggestion}.
  again: ["Again,", "Once again,", "One more time:"]
  as_said: ["Like I said,", "Clean your ears out:", "I just told you,"]

stressors:
  repetition:
    - You've asked me that. Try writing it down.
    - Ask it again, see if I enjoy it more.
    - Is your record stuck?
  length:
    - How much longer is this going to drag on?
    - Glaciers move faster than this.
    - Either give me a break or get to the point.

manners:
  warm:
    leads: ["Well,", "Since you ask nicely,", "Fair question:"]
  even:
    leads: ["Look,", "If you must know,", "Since you're so nosy,", "For your little notebook,"]
  tense:
    leads: ["For God's sake,", "Listen,", "Get this straight:"]

replies:
  hello:
    - Spare me. What do you want?
    - Hello yourself. Get on with it.
    - Yes, hello, lovely. What is it?
  how_are_you:
    - Stuck in here with you. Take a guess.
    - Oh, marvellous. Best day of my life.
  how_are_you.warm:
    - I've been worse. Don't make a thing of it.
  any introduction:
    - Good for you. Ask your questions.
    - I'll try to contain my excitement.
  rights:
    - I understand. At least you know the words.
    - Heard and understood. I might even use them.
  thanks:
    - Don't thank me, just hurry up.
    - Save it.
  apology:
    - Hm. Don't do it again.
    - An apology, from your lot? Fine. Carry on.
  acknowledgement:
    - Is there a question coming?
    - Take your time. It's only my life.
    - Well?
  drink:
    - Go on, then. It doesn't make us friends.
    - From that machine? I'll pass. Decent of you, though.
  break:
    - First sensible thing you've said.
    - I'd rather get it over with. But noted.
  nervous:
    - That's boredom you're looking at.
    - You'd twitch too, in this chair.
  any empathy:
    - Did they teach you that on a course?
    - So you're the nice one. Fine, I'll take it.
    - Hm. You almost sound as if you mean it.
  any minimising:
    - Nice try. Don't put words in my mouth.
    - Oh, you understand, do you? Pull the other one.
  any deal:
    - You can't promise that, and we both know it.
    - People with a case don't offer deals.
    - Put it in writing and I'll enjoy tearing it up.
  any threat:
    - Keep talking. You're writing my complaint for me.
    - Big words for someone with an empty folder.
    - Is that a threat? Say it louder, for the tape.
    - I've been threatened by better than you.
    - Go on, then. See where it gets you.
    - Scary. Do you practise that in the mirror?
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
    - Bark all you like.
    - Does that ever work?
    - You've had what you're getting. Bring proof.
    - Say it again, maybe it's a magic word.
  goodbye:
    - Don't hurry back.
    - Best thing you've said all day.
  weather:
    - You dragged me in here to talk about the weather?
  joke:
    - This interview. There's your joke.
  hobbies:
    - Being left alone. I don't get to do it much.
  sport:
    - We're not mates in a bar. Ask your questions.
  compliment:
    - Flattery. You must be desperate.
  aside:
    - Fascinating. Ask me {suggestion}, or let me go home.
    - What's that got to do with anything? Ask me {suggestion}.
    - Save it for someone who cares. Do you want to know {suggestion} or not?
  ready:
    - I've been ready since I sat down.
    - Get on with it, then.
  sure:
    - You heard me.
    - Did I stutter?
  trivia:
    - What is this, a pub quiz? Ask me {suggestion}.
  interviewer_aside:
    - My heart bleeds. Can we get on?
    - Tell someone who's paid to listen.
  any trick:
    - Have you been drinking? Ask a proper question.
    - Nice spell. Did it work?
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
