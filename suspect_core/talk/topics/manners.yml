# Courtesies, and the small words that keep a conversation going.
- id: hello
  gesture: greeting
  examples: [hello sir, hi, hey, hi there, hello there, good morning, good afternoon, good evening,
    morning, hiya, howdy, yo, greetings, hey man, good day to you, hello again,
    hello nice to meet you, pleased to meet you, evening, hey hey, good day, nice to see you again,
    good to meet you at last, hullo, hey there friend, morning all, top of the morning, how do,
    afternoon to you, hiya there, lovely to meet you, a very good morning to you]
  replies:
    - Hello.
    - Hello. What do you want to know?
    - Hello there. Go ahead.

- id: how_are_you
  gesture: greeting
  examples: [how are you, how are you doing today, how's it going, how do you do,
    how are you feeling, how have you been, what's up, sup, you doing okay, are you all right,
    how are you holding up, how is your day going, hello how are you, everything good with you,
    how you are today, how's things, are you well, good morning how are you this morning, you okay,
    all good with you, hope you're keeping well, how's life, how are we this morning,
    how have you been keeping, what's good, i hope you are well, feeling all right today,
    how are you coping, you good, you keeping all right, how's your morning been, are you okay]
  replies:
    - I've been better, but I'm all right. And you?
    - As well as anyone can be in here. How about you?
    - I'm all right, thanks. You?
  children:
    - id: how_are_you_fine
      gesture: acknowledgement
      examples: [fine, fine thanks, i'm good, not bad, very well thank you, can't complain,
        i'm okay, great, good thanks for asking]
      replies:
        - Glad to hear it. What do you want to know?
        - Good. Shall we get on, then?
    - id: how_are_you_tired
      examples: [tired, not great, i've been better, long day, terrible, busy, overworked,
        could be better]
      replies:
        - Then let's keep it short.
        - That makes two of us.

- id: welcome
  gesture: greeting
  examples: [thanks for coming in, thank you for coming in today, please take a seat, have a seat,
    sit down please, make yourself comfortable, come on in, welcome,
    i appreciate you coming down to the station, thanks for agreeing to talk to me, grab a chair,
    thank you for meeting with me, thanks for taking the time to come in, glad you could make it,
    park yourself there, pull up a chair, good of you to come, thanks for waiting,
    come in and sit down, sit wherever you like, take a pew, thanks for stopping by the station,
    thanks for making the trip in, have a chair]
  replies:
    - Thank you. I'm ready when you are.
    - All right. What do you want to know?

- id: introduction
  gesture: introduction
  examples: [i'm detective smith, my name is inspector jones, i am sergeant patel from the police,
    let me introduce myself, i'm the officer in charge of this case, i'll be interviewing you today,
    hello i'm detective garcia, this is my colleague constable lee, my name is alex,
    you can call me sam, i am police, i'm with the major crimes unit, detective brown homicide,
    i'm the investigator on this case, i'm dc taylor and i'll be conducting this interview,
    good morning my name is officer chen, this is inspector reid speaking, i'm agent cole,
    detective sergeant okoro here, the name's marlowe, i work for the burglary squad,
    i'm leading this investigation, chief inspector novak, officer diaz badge number 4471,
    also present is my partner, i'm from the fraud office, my name's kim and i'm a detective,
    i'm the lead detective, i'm di hartley from northside cid, special agent wu fbi, call me jo,
    i'm a police detective, my name is maria lopez, i'm ds murphy,
    lieutenant baker robbery division, i'm john]
  replies:
    - All right. What can I do for you?
    - Understood. Ask your questions.
    - All right. Go ahead.

- id: purpose
  gesture: introduction
  examples: [i'd like to ask you a few questions, i have some questions for you,
    we're investigating a crime, i just want to hear your side of the story,
    let me explain how this interview will work,
    the purpose of this interview is to establish what happened, this is just routine,
    we need to clear a few things up, you're here to help with our enquiries,
    i'm going to ask you some questions, i'll be taking notes as we talk,
    if you don't understand a question just say so, we are looking into an incident,
    this won't take long, i'm only trying to find out the facts,
    i need to ask you about your movements, i'm here to ask you about an incident,
    i'm here to talk about the past week, we're just gathering information at this stage,
    my job today is to get your account, i only want a quick chat,
    i've got a couple of things to ask you, i'll ask and you answer as fully as you can,
    don't guess if you don't know, here's how this is going to go,
    we are trying to piece together what happened, this is an informal conversation,
    tell me if you need anything explained, the aim today is to hear from you,
    we just want to ask about a few things]
  replies:
    - I understand. Go ahead and ask.
    - All right. Where do you want to start?
    - Fine. I'm listening.

- id: recording
  gesture: introduction
  examples: [this interview is being recorded, i'm starting the tape now,
    for the benefit of the tape, do you mind if i record this,
    everything is being recorded on video, interview commencing, the recorder is running,
    please speak clearly for the recording, do you consent to being recorded,
    this conversation will be taped, there's a camera in the corner recording us,
    interview started at ten o'clock, the tape is rolling, just so you know we're filming this]
  replies:
    - That's fine by me.
    - Record away.

- id: ready
  gesture: acknowledgement
  examples: [are you ready, shall we begin, let's get started, can i ask you a question,
    may i ask you something, mind if i ask you a few things, let's start, can we talk,
    are you willing to answer my questions, let's get down to business, do you have a minute,
    will you cooperate, can you help me, ready to talk, is it okay if i ask some questions,
    would you mind answering a few questions, let's get this done, shall we make a start,
    let's crack on, right let's begin, i have a question, time to talk, let's have a little chat,
    let's get to it, let's kick off, here we go then]
  replies:
    - Go ahead.
    - Ask away.
    - Yes, go ahead.

- id: thanks
  gesture: thanks
  examples: [thanks, okay thank you, thank you very much, cheers, thanks a lot, much appreciated,
    i appreciate that, that's helpful, thanks for your help, ta, thanks for being honest,
    thank you for your cooperation, great thanks, you've been very helpful,
    thanks for clearing that up, thank you for telling me, many thanks, i'm grateful,
    nice one thanks, that helps a lot, thanks for your patience, i appreciate your honesty,
    thanks for sharing that, good that's useful to know, thank you kindly,
    i appreciate your candour]
  replies:
    - You're welcome.
    - Don't mention it.
    - That's all right.

- id: apology
  gesture: apology
  examples: [i'm sorry, i apologise, my apologies, sorry about that, i didn't mean to upset you,
    my bad, forgive me, i shouldn't have said that, that was out of line, sorry for shouting,
    i take that back, no offence, sorry i was rude, sorry to keep you waiting, i lost my temper,
    my mistake, sorry for the trouble, i didn't mean that, pardon my language,
    that was unfair of me, i was too harsh, sorry i snapped, sorry i'm late, excuse my manners,
    i got carried away, i owe you an apology, i went too far, sorry to put you through this,
    i was wrong to say that, that came out wrong, i shouldn't have called you that,
    sorry for yelling, forgive my rudeness]
  replies:
    - That's all right.
    - Never mind. Let's go on.
    - Don't worry about it.

- id: acknowledgement
  gesture: acknowledgement
  examples: [okay, i see, right, all right, got it, understood, uh huh, hmm, mhm, fair enough,
    noted, sure, makes sense, cool, fine, okay good, very well, "yes", yeah okay, i understand,
    if you say so, great, oh, gotcha, righto, that figures, i get it, of course, indeed,
    that explains it, duly noted, roger that, i thought so, sounds good, perfect, no problem,
    okey dokey, mmm, ah okay, i follow, that's clear, right then]
  replies:
    - What else do you want to know?
    - Anything else?
    - Go on.

- id: bare_no
  gesture: acknowledgement
  examples: ["no", nope, nah, no thanks, not really, not now, not yet, i don't think so, no need]
  replies:
    - All right. What do you want to know?
    - Suit yourself.
    - As you like.

- id: interesting
  gesture: acknowledgement
  examples: [interesting, that's interesting, how curious, that's odd, strange, wow, well well, huh,
    that's weird, good to know, what a coincidence, i didn't know that, that's surprising,
    oh my god, damn, very interesting indeed]
  replies:
    - If you say so.
    - Make of it what you like.

- id: wait
  gesture: acknowledgement
  examples: [hold on, wait a second, give me a moment, let me think, one moment please,
    let me check my notes, hang on a minute, bear with me, let me write that down, just a sec,
    i need to take this call, i'll be right back, wait here, let me look at the file, i'm thinking,
    just checking something, one second, excuse me a moment, my phone is buzzing,
    where did i put my notes, let me see, i need to step outside for a minute, let me get this down,
    stay there, let me grab a pen, hold that thought, two secs, let me find the page]
  replies:
    - Take your time.
    - I'll wait.
    - I'm not going anywhere.

- id: move_on
  gesture: acknowledgement
  examples: [let's move on, next question, moving on, let's change the subject, never mind,
    forget it, let's talk about something else, one more thing, i have another question,
    forget i asked, scratch that, we'll come back to that, let's start over, it doesn't matter,
    just one more question, whatever, ignore that, let's switch topics, next topic,
    leave that for now, on to something else, let's try a different angle, let's back up, skip that,
    not important, anyway moving along, forget that question, let's leave that aside]
  replies:
    - All right. Go ahead.
    - Fine by me.
    - As you like.

- id: laughter
  examples: [haha, lol, ha ha ha, hehe, that's funny, very funny, lmao, you're hilarious, good one,
    just kidding, i was only joking, that made me laugh, rofl, you crack me up, i'm kidding]
  replies:
    - I'm glad one of us is enjoying this.
    - I'll laugh later.

- id: compliment
  examples: [nice shirt, i like your jacket, you look good, you seem like a nice person,
    you're smart, you have a good memory, i like you, nice haircut, you're a clever one,
    you seem like a decent guy, well done, you're doing great, lovely tie, nice shoes,
    cool watch you've got on, you're well spoken, you're quite the charmer, you look sharp today,
    good answer, you're good at this]
  replies:
    - That's kind of you.
    - Thanks, I suppose.

- id: flirting
  examples: [i love you, will you marry me, you're cute, do you want to go on a date with me,
    kiss me, you have beautiful eyes, can i have a hug, do you like me, do you fancy me,
    let's be friends, can i take you out to dinner, you're hot]
  replies:
    - Let's keep this professional.
    - This is hardly the place.

- id: drink
  gesture: offer
  examples: [would you like some water, can i get you a coffee, do you want something to drink,
    cup of tea, fancy a cuppa, are you thirsty, here have some water, want a soda,
    can i offer you a drink, can i get you anything, do you need anything,
    would you like a cup of coffee, want some coffee, you want drink something, tea or coffee,
    i'll get you a glass of water, need a drink, how about a nice cup of tea,
    can i fetch you a juice, would you care for something hot to drink, help yourself to the water,
    we have coffee if you'd like some, more water]
  replies:
    - Some water would be good, thanks.
    - That's kind. I'm all right for now.
  children:
    - id: drink_served
      gesture: offer
      examples: [here you go, here you are, there you go, coming right up, i'll get it, here it is,
        sure thing, i'll have some brought in]
      replies:
        - Thank you. Shall we go on?
        - Thanks. Go ahead.
    - id: drink_how
      gesture: offer
      examples: [milk, sugar, milk and sugar, how do you take it, still or sparkling, with ice,
        hot or cold, black or white]
      replies:
        - However it comes. Thanks.
        - As it comes, thank you.

- id: food
  gesture: offer
  examples: [are you hungry, would you like something to eat, want a sandwich,
    can i get you some food, have a biscuit, want a donut, shall i order us lunch,
    do you want a snack, help yourself to a cookie, there's pizza if you want some,
    you must be starving, have you had anything to eat today, i can send out for a burger,
    fancy a bite, care for some chocolate]
  replies:
    - I couldn't eat just now, but thanks.
    - Maybe later, thank you.

- id: cigarette
  gesture: offer
  examples: [cigarette, want a smoke, would you like a cigarette, do you mind if i smoke,
    need a light, you can smoke if you like, want some gum, here's a tissue]
  replies:
    - I'm fine as I am, thanks.
    - Kind of you. Let's carry on.

- id: break
  gesture: offer
  examples: [do you need a break, let's take a break, would you like to rest, let's take five,
    do you need the bathroom, do you want to use the toilet, shall we pause for a few minutes,
    are you tired, want to stretch your legs, we can stop for a bit if you want,
    do you need some fresh air, take a breather, do you need a moment, we'll adjourn briefly,
    want to take ten minutes, need the loo, would a break help, let's have a breather,
    we'll pause here and resume shortly, do you need the restroom, let me know if you need a rest,
    time for a short recess, need a minute, do you need a minute to yourself]
  replies:
    - A short break would help, thanks. All right, I'm ready.
    - Thanks. Just a moment, then we can go on.

- id: comfortable
  gesture: offer
  examples: [are you comfortable, is it too cold in here, shall i open a window,
    is the light bothering you, is the noise bothering you, do you need a doctor,
    do you need any medication, are you fit to be interviewed, do you need an interpreter,
    have they been treating you well, are you warm enough, i'll turn that noise off,
    is the chair okay, are you cold, shall i turn the heating up, i can take those cuffs off,
    is the temperature all right for you, would you like a blanket, shall i dim the lights,
    are you feeling well enough to continue]
  replies:
    - I can manage. Thanks for asking.
    - I'll be all right, thank you.

- id: goodbye
  gesture: closing
  examples: [goodbye, bye, see you later, bye bye, see ya, have a nice day, take care, good night,
    farewell, so long, i have to go now, catch you later, thanks and goodbye, talk to you later,
    i'm leaving, cya, bye for now, see you around, cheerio, i'm off, gotta go, later then,
    until next time, ciao, have a good one]
  replies:
    - Goodbye.
    - Goodbye. You know where to find me.
