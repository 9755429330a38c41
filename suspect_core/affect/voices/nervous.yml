lines:
  opening:
    - Hello. Sorry, is this the right chair? I'll help however I can.
    - Oh, hello. They wouldn't say how long this would take. Am I in trouble?
    - Hello. Sorry, my hands are a bit shaky. What did you want to ask?
  refuse:
    - I can't. I'm sorry, I can't think when you're like this.
    - Please, give me a moment. I can't answer just now.
    - I'm frightened of saying anything at all now.
  forget:
    - I'm sorry, I can't remember. I'm trying, I really am.
    - Oh, it's gone right out of my head.
    - I don't remember. Is that bad?
  caught:
    - Oh God. I'm sorry, I should have said.
    - I... all right. I panicked.
    - Please don't be angry. I should have told you.
    - I'm sorry. I was scared to tell you.
  unmoved:
    - Oh. Is that bad? I don't see that it changes what I said.
    - I'm sorry, I don't know what you want me to say about that.
    - Why are you showing me that? I can't add anything to it.
  own_up:
    - Oh no. I hoped nobody would find out.
    - All right. All right, I'll tell you.
    - I'm sorry, I didn't dare say.
  clean:
    - That's everything.
    - That's all of it, I swear.
  no_worse:
    - That's all I was hiding, honestly.
    - That's all I kept back, I swear.
  confess:
    - I knew you'd find out. I've hardly slept.
    - I can't do this any more. I'm so sorry.
    - Oh God. It's almost a relief to say it.
  false_confession:
    - Maybe I did, then. You seem so sure. If I say it, will you stop?
    - All right, all right, I did it, whatever you said. Please, I just want it to be over.
  agree:
    - Yes, if that's how it was. You'd know.
    - Yes. Is that right? Is that what I'm meant to say?
    - Yes, I must have. Please, can we stop now?
  unprompted:
    - I don't know. Could you remind me?
    - I can't see it in my head at all. What should I say?
    - I don't know, I'm sorry. You tell me and I'll sign it.
  recant:
    - I'm sorry, what I confessed to wasn't true. I was scared, so I said what you said.
    - I have to take it back. I'd have agreed to anything just then.
  charged:
    - Oh God. What happens to me now?
    - Charged? I think I'm going to be sick.
  released:
    - Really? Oh, thank you. Sorry. Which way is out?
    - I can go? Thank you. My legs have gone all funny.
  lawyer:
    - I think... am I allowed a lawyer? I'd like a lawyer, please.
    - Sorry, but could I please have a lawyer?
  lawyer_again:
    - I'm sorry, I did ask for a lawyer. Shouldn't we wait?
    - Please, is the lawyer coming? I'd rather wait.
  unclear:
    - Sorry, I didn't follow that. It's probably me.
    - I'm sorry, I don't understand.
    - Oh dear, I've lost the thread.
    - Sorry, could you say it a different way?
    - I want to answer, I just don't know what you're asking.
  offer:
    - Would it help if I told you {suggestion}?
    - I could tell you {suggestion}, if you like.
    - Maybe you want to know {suggestion}?
  again: ["Sorry, again,", "Um, again,", "Well, again,"]
  as_said: ["Like I said,", "Sorry, like I said,", "Like I told you,"]

stressors:
  shouting:
    - Please, the shouting makes my mind go blank.
    - Oh, please, a bit quieter.
    - You're scaring me.
  length:
    - Will it be much longer? I'm so tired.
    - Sorry, could we stop for a bit? My head's swimming.
    - I feel as if I've been in this chair for ever.

manners:
  warm:
    leads: ["Oh,", "Well,"]
  even:
    leads: ["Um,", "Er,", "Well,"]
  tense:
    leads: ["Um,", "I... um,"]
  low:
    leads: ["Um,"]

replies:
  hello:
    - Hello. Sorry, I'm a bit nervous.
    - Oh, hello. Should I stand up?
    - Hi. Hello. Sorry.
  how_are_you:
    - A bit sick, to be honest. Rooms like this do that to me.
    - Scared, mostly. Is that normal?
  how_are_you.warm:
    - A little better, thank you. You've been kind.
  any introduction:
    - Oh, right. I'll try to be useful.
    - All right. I'll do my best.
  rights:
    - I understand, I think. It sounds so serious when you say it out loud.
    - Oh. All right, I understand. Thank you for explaining.
  thanks:
    - Oh, that's all right. Was it useful?
    - You're welcome. Sorry I'm not better at this.
  apology:
    - Oh, it's all right.
    - That's all right, really.
  acknowledgement:
    - Was that all right?
    - Is there anything else?
    - What else do you need to know?
  drink:
    - Oh, please. Some water, if it isn't any trouble.
    - That's kind. I'd probably spill it, though.
  break:
    - Could we? Just to get my breath back. Thank you.
    - Oh, thank you. I'll be all right in a moment.
  nervous:
    - I know, I'm sorry. I get like this buying stamps.
    - I can't help it. Being looked at makes it worse.
  any empathy:
    - Thank you. That helps, it really does.
    - You're being kind. I wasn't expecting that.
    - All right. I'll try to breathe.
  any minimising:
    - You make it sound so small. Is that what I'm meant to say?
    - Would they really see it like that? I'm getting muddled.
  any deal:
    - Would it really be over, then? I don't know what to do.
    - You can do that? Oh, I can't think straight.
    - I just want this to end. What is it you want me to say?
  any threat:
    - Why would you say that? Oh, I feel faint.
    - I'll do whatever you want, just please don't.
    - Please don't. Please. I'm answering everything I can.
    - Oh God. You can't mean that.
    - Don't say that. I couldn't bear it.
    - You're frightening me. I can't think.
  any insult:
    - That's... I'm doing my best. Please don't talk to me like that.
    - I'm sorry. I don't know what I did to make you say that.
    - Please. That doesn't help me think.
  any disbelief:
    - What can I do to make you believe me?
    - Oh God, you don't believe me. I don't know how else to say it.
    - Which part? Please, tell me which part.
    - I always sound like this. It's just my voice.
  any bluff:
    - I don't understand. Please, can you show me?
    - What? What have you got? Can I see it?
    - Oh God. But you'd show me, wouldn't you, if you had that?
  any order:
    - I'm trying! I just don't know what you need.
    - I've said what I can. Please, just ask me something.
    - I don't know what you want me to say!
    - Please stop. You're getting me all confused.
  goodbye:
    - Oh, is that it? Goodbye. Sorry. Thank you.
    - Goodbye. I hope I was some use.
  weather:
    - I didn't really notice. I was too worried about this.
  joke:
    - Oh, I always ruin the ending. Sorry.
  aside:
    - Oh. Sorry, I don't know what to say to that.
    - Is that part of the interview?
    - Sorry, I'm not much good at chatting just now.
  ready:
    - Yes, I think so. Go on.
    - Yes. Sorry. Go ahead.
  sure:
    - That's what I said. Why, did it sound wrong?
    - It's the only answer I've got. Sorry.
  trivia:
    - Is this a test? My mind's gone blank.
  any trick:
    - Sorry, I don't know what any of that means. Is it a police thing?
    - I don't understand. Could you just ask me a question?
  anything_to_add:
    - I don't think so. Should there be?
    - I can't think of anything. Sorry.
  why_here:
    - They just said you had some questions. Am I in trouble?
  lawyer_offered:
    - Do I need one? I'll carry on for now, if that's all right. Thank you.
  lawyer_granted:
    - Oh, thank you. I'll feel better with somebody next to me.
  remorse.confessed:
    - Every minute. I'm so sorry.
    - I'd give anything to take it back.
  music:
    - Quiet things, mostly. I never know what they're called.
  films:
    - I like all sorts, really. I never remember the names.
  favourites:
    - Oh, I don't know. I'm no good at choosing.
