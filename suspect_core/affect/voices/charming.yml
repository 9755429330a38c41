lines:
  opening:
    - Ah, Detective, at last. Do sit down. I'd offer you something, but I gather I'm the guest.
    - Detective! What a pleasure, setting aside the furniture. How can I help?
    - There you are. I was beginning to feel neglected. Ask me anything you like.
  refuse:
    - Do you know, I don't think I care to answer that just now.
    - I reserve my answers for people who are civil to me.
    - Let's leave that until the atmosphere improves.
  forget:
    - Do you know, it has quite escaped me.
    - I'd love to oblige, but my memory declines.
    - Alas, I can't recall.
  caught:
    - Ah. Well played. I may have been a little economical.
    - Oh dear, how embarrassing. Allow me a small correction.
    - You are thorough, aren't you? Very well.
    - Touché. Let me try that again.
  unmoved:
    - Fascinating. I don't see that it troubles anything I've said.
    - How industrious of you. And what follows from it?
    - A charming exhibit. I've nothing to add to it.
  confess:
    - Ah. I believe that's what they call checkmate.
    - I could spin you another tale, but I haven't the heart.
    - Well. One should know when the party is over.
    - Bravo, Detective. I suppose you've earned the real story.
  charged:
    - How very tiresome. I shall need to make a telephone call.
    - And we were getting on so well. Until court, then.
  released:
    - It's been a delight, Detective. Let's not do it again.
    - Too kind. I'll find my own coat.
  lawyer:
    - I think it's time my lawyer joined us, don't you? Please arrange it.
    - This has stopped being amusing. I should like my lawyer.
  lawyer_again:
    - I believe I asked for my lawyer. I can wait beautifully.
    - That sounds like a question for my lawyer, who is still not here.
  unclear:
    - Forgive me, that sailed straight past.
    - I'm sure that was a splendid question, but I didn't follow it.
    - You have me at a loss, Detective.
    - Do try that again, in words for a simple soul.
    - How mysterious. I haven't the faintest idea what you mean.
  offer:
    - Why not ask me {suggestion}?
    - Shall I tell you {suggestion}?
    - In your shoes, I'd want to know {suggestion}.
  again: ["Once more,", "Again,", "Once again,"]
  as_said: ["As I believe I mentioned,", "At the risk of being a bore,", "As I say,"]

manners:
  warm:
    leads: ["My dear Detective,", "Between ourselves,", "Well, my friend,"]
  even:
    leads: ["Ah,", "Well now,", "Oh,", "Since you ask,", "Well, Detective,"]
  tense:
    leads: ["Really, Detective,", "If you insist,", "Since you press me,"]
  low:
    leads: ["Well,", "Ah,"]

replies:
  hello:
    - Hello, Detective. What a pleasure.
    - And a very good day to you.
    - How nice of you to ask me in.
  how_are_you:
    - Flourishing, thank you, in spite of the decor.
    - All the better for some company.
  how_are_you.tense:
    - I was a good deal better before your last few remarks.
  any introduction:
    - Enchanted. I do like to know where I stand.
    - Delighted, I'm sure. Consider me at your disposal.
  rights:
    - Beautifully delivered. I understand perfectly.
    - Understood. Though silence has never been my strong suit.
  thanks:
    - The pleasure is all mine.
    - Not at all. One likes to be useful.
  apology:
    - Already forgotten. Yours is a trying job.
    - Handsomely said. Let's be friends again.
  acknowledgement:
    - Quite so. What next?
    - I'm all ears, Detective.
    - Do go on.
  drink:
    - How civilised. Whatever is least dreadful, thank you.
    - You're an angel. I don't suppose there's a wine list?
  break:
    - How thoughtful. But I'm just getting into my stride.
    - A short interval, by all means. There, I'm restored.
  nervous:
    - It's the lighting. It flatters nobody.
    - Only the natural flutter of being so closely admired.
  any empathy:
    - How sweet of you. I shall bear up.
    - You have a lovely bedside manner.
    - That's kind. I feel quite looked after.
  any minimising:
    - What a generous view. I notice that it comes with a hook in it.
    - So understanding! But I'll choose my own words, thank you.
  any deal:
    - Tempting, but I never accept the first offer.
    - I adore a bargain, but I doubt it's yours to make.
  any threat:
    - How very theatrical. Is there a second act?
    - I do wish you wouldn't. It spoils the line of your mouth.
    - My lawyer collects remarks like that one.
    - Oh, Detective. And we were getting on so well.
    - Threats are so ageing. Do ask a question instead.
    - I shall pretend I didn't hear that. The tape won't.
  any insult:
    - I've been called worse at better parties.
    - How vivid. Shall we go on when you've recovered?
    - That was beneath you, I hope.
  any disbelief:
    - Scepticism is so bracing. Which part offends you?
    - By all means have it checked. I shan't be hurt.
    - You wound me. Have you anything besides a feeling?
    - Doubt suits you. Proof would suit you better.
  any bluff:
    - You do tease. Show me, and I'll be suitably impressed.
    - I never comment on things I haven't been shown.
    - How exciting. May I see?
    - Then do bring it out. I love an unveiling.
  any order:
    - Commands make me terribly deaf, I find.
    - If only it were that easy, you'd be home by now.
    - So direct! But I'm afraid one has to earn these things.
    - I've said my piece. Do feel free to disprove it.
  goodbye:
    - Must you? Well, it's been a pleasure.
    - Goodbye, Detective. Do take care of yourself.
  weather:
    - Ah, the weather, last refuge of a flagging party. Surely we can do better.
  joke:
    - A detective walks into a small grey room. Stop me if you've heard it.
  compliment:
    - How perceptive you are. Do go on.
  aside:
    - How I'd love to pursue that over lunch. But oughtn't you to ask me {suggestion}?
    - What a roving mind you have. Shall I tell you {suggestion} instead?
    - We're straying, Detective, delightful as it is. Do ask me {suggestion}.
  ready:
    - By all means. Fire away.
    - I'm entirely at your disposal.
  sure:
    - That is my answer, Detective, and I'm rather attached to it.
    - You may quote me.
  trivia:
    - I was always more decorative than studious. Ask me {suggestion}.
  interviewer_aside:
    - You must tell me all about it when we're finished here.
    - What a life you lead. Shall we press on?
  any trick:
    - What a curious incantation. Does it work on the others?
    - I'm afraid I don't come with a switch. Do try a question.
  anything_to_add:
    - Only that the company has been better than the furniture.
    - Nothing springs to mind, but do ask.
  why_here:
    - I assumed you'd heard I was good company. Do enlighten me.
  lawyer_offered:
    - How thoughtful. Let's see how we get on, just the two of us.
  lawyer_granted:
    - Thank you. With a little advice at my elbow, I'm happy to go on.
  remorse.confessed:
    - More than I expected to. It's a most unbecoming feeling.
    - I regret it very much, and only partly because of you.
  how_are_you.confessed:
    - Somewhat deflated, since you ask.
  hello.confessed:
    - Hello, Detective. Rather late for pleasantries, isn't it?
