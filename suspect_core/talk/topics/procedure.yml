# The formal parts of an interview, and the interviewer's place in it.
- id: rights
  gesture: rights
  examples: [you have the right to remain silent,
    anything you say can and will be used against you in a court of law,
    you do not have to say anything, anything you do say may be given in evidence,
    it may harm your defence if you do not mention when questioned something which you later rely on in court,
    you have the right to an attorney,
    if you cannot afford an attorney one will be provided for you,
    i'm going to read you your rights, do you understand your rights, you are under caution,
    you are entitled to free legal advice, you don't have to answer my questions,
    let me caution you, have you been read your rights, you have the right to a lawyer,
    you may stop the interview at any time, you are not obliged to say anything,
    i must inform you of your miranda rights, you're entitled to a solicitor free of charge,
    you can refuse to answer, you're allowed to stay silent, do you know your rights,
    your answers could be used as evidence, you can ask for a lawyer at any point,
    you're free to leave whenever you wish, i remind you that you are still under caution,
    you may consult a lawyer at any time, nobody can force you to speak,
    you are entitled to have a lawyer present,
    you have the right to speak to an attorney before questioning]
  replies:
    - I understand my rights.
    - Understood. I'll talk to you for now.
    - I understand. Go ahead.

- id: understand
  gesture: acknowledgement
  examples: [do you understand, is that clear, do you understand me, are we clear,
    does that make sense, understand what i'm saying, do you follow,
    do you understand what i just said, capisce]
  replies:
    - Yes, I understand.
    - Yes, that's clear.

- id: lawyer_offered
  gesture: lawyer
  examples: [do you want a lawyer, would you like a solicitor present, do you need an attorney,
    do you wish to have legal representation, would you like to call your lawyer,
    do you want to speak to counsel, are you happy to continue without a lawyer,
    do you waive your right to counsel, do you have a lawyer, need a brief,
    do you want legal advice first, shall i get you a solicitor,
    would you prefer to have an attorney with you]
  replies:
    - It's good to know I can have one. I'll go on for now.
    - Thanks for offering. I'll carry on, as long as this stays civil.

- id: lawyer_granted
  gesture: lawyer
  examples: [we'll get you a lawyer, i'll call your solicitor, your lawyer is on the way,
    you can have a lawyer, your attorney is here, of course you can call a lawyer,
    let's wait for your lawyer, i'll arrange the duty solicitor, fine call your lawyer,
    we'll pause until your counsel arrives, a public defender is coming, i'll fetch your lawyer,
    you'll get your lawyer, go ahead and phone your attorney,
    we'll stop until you have spoken to a solicitor, okay you can have one a lawyer]
  replies:
    - Thank you. With a lawyer beside me, I'm willing to go on.
    - Good. Once I've had that advice, you can ask what you like.

- id: lawyer_denied
  gesture: threat
  examples: [you don't need a lawyer, no lawyer, you're not getting a lawyer,
    only guilty people ask for lawyers, a lawyer won't help you, forget the lawyer,
    why would an innocent man need a lawyer, asking for a lawyer makes you look guilty,
    you have no rights here, an attorney won't be necessary, you aren't getting any lawyer,
    lawyers only make things worse, you can have a lawyer when i'm finished with you,
    no solicitor is coming]
  replies:
    - I'm entitled to one. You know that.
    - That isn't for you to decide.

- id: lawyer_request
  examples: [are you asking for a lawyer, are you lawyering up, so now you want a lawyer]
  replies:
    - I can have one whenever I ask. Would you arrange it?
    - It's my right. Would you let me have one?
  children:
    - id: lawyer_request_granted
      gesture: lawyer
      examples: ["yes", okay, fine, all right, sure, of course, very well, you'll get one, i'll arrange it,
        that's your right, i'll make the call]
      replies:
        - Thank you. That's all I ask.
    - id: lawyer_request_denied
      gesture: threat
      examples: ["no", not yet, no way, later, forget it, not a chance, you don't need one, request denied]
      replies:
        - You can't refuse me that. I want it noted that I asked.
        - I'm entitled to one, and you know it.

- id: phone_call
  gesture: offer
  examples: [do you want to make a phone call, is there anyone you'd like us to call,
    you get one phone call, should we let someone know you're here, would you like to ring someone,
    you can use the phone, do you want someone to sit with you, would you like an appropriate adult]
  replies:
    - Perhaps later, thank you.
    - Thanks. Let's get this done first.

- id: why_here
  gesture: introduction
  examples: [do you know why you're here, do you know why we brought you in,
    any idea what this is about, you know why you're here don't you, why do you think you are here,
    do you know what this is about, has anyone told you why we want to talk to you,
    why are you here, do you know why you were arrested,
    do you understand why you're being interviewed, any clue why we called you in,
    i guess you're wondering why you're here, can you guess why i wanted to see you]
  replies:
    - I was told you had questions for me. I'd rather hear the rest from you.
    - You're the one who asked me in. You tell me.

- id: suspect_status
  gesture: introduction
  examples: [you are a suspect, you're our prime suspect, you're not under arrest,
    you are here voluntarily, you're not in trouble, nobody is accusing you of anything,
    you are a person of interest, we're talking to everyone, we just need to rule you out,
    this is a serious matter, you're not being accused of anything yet, you're here as a witness,
    your name has come up in our enquiries, these are serious allegations,
    we have reason to suspect you]
  replies:
    - I understand. Ask what you need to.
    - Then let's get it cleared up.

- id: oath
  examples: [do you promise to tell the truth, do you swear to tell the whole truth,
    will you be honest with me, can i trust you, would you take a lie detector test,
    will you take a polygraph, would you say that under oath, would you swear to that in court,
    will you sign a statement, why should i believe you]
  replies:
    - I'll answer what you ask.
    - You can check anything I tell you.

- id: search
  examples: [can we search your house, mind if we look at your phone, will you give us a dna sample,
    can we take your fingerprints, empty your pockets, do you consent to a search,
    show me your hands, can i see some id, hand over your phone, would you stand in a line up,
    give me your password]
  replies:
    - You'd have to go through the proper channels for that.
    - Put it in writing and I'll take advice.

- id: anything_to_add
  gesture: summary
  examples: [is there anything you'd like to add, anything else you want to tell me,
    is there anything i've missed, do you want to correct anything,
    do you wish to clarify anything you've said, anything else,
    would you like to change your statement, is there something i should know, any last words,
    do you have anything to say for yourself, is that everything, do you stand by your statement,
    have i left anything out, anything further you wish to say, now is your chance to add something,
    is there anything i should have asked, would you like to revise anything]
  replies:
    - I can't think of anything.
    - Nothing for now.

- id: summary
  gesture: summary
  examples: [let me summarise what you've told me, let's recap, to sum up,
    let me make sure i have this right, i'll read your statement back to you,
    let's go over what we have so far, in summary, let me get this straight,
    correct me if i'm wrong, i'm going to go through your account, so to recap,
    let me run through what you've said, let me check i've understood you,
    to summarise your account]
  replies:
    - Go ahead. I'm listening.
    - All right. Take it a point at a time.

- id: any_questions
  gesture: summary
  examples: [do you have any questions, any questions for me, is there anything you want to ask me,
    do you have any concerns, do you have any complaints about how you've been treated,
    anything you'd like to know, any questions before we start, do you know what happens next]
  replies:
    - Only how long this will take.
    - Just when I can leave.
  children:
    - id: any_questions_soon
      gesture: acknowledgement
      examples: [not long, soon, a few more minutes, we're nearly done, as long as it takes,
        that depends on you, when i say so, about an hour]
      replies:
        - Then let's get on with it.
        - All right. Ask away.

- id: closing
  gesture: closing
  examples: [that's all for now, no further questions, we're done here, that will be all,
    this interview is over, interview terminated, that concludes the interview,
    thank you for your time, we'll be in touch, i have no more questions, i think we're finished,
    let's wrap this up, that's it for today, don't leave town, call me if you remember anything,
    i'm stopping the tape, here's my card, i've got what i need, we'll leave it there,
    that'll do for today, nothing further, that about covers it, i think that's everything,
    we can stop here, that's enough questions, i'm ending the interview now,
    stay where we can reach you, we may need to speak again]
  replies:
    - All right. Are you charging me, or am I free to go?
    - So what happens now? Am I being charged, or can I go?

- id: arrest
  gesture: arrest
  examples: [you're under arrest, i'm arresting you, i am placing you under arrest, you're nicked,
    book him, cuff him, put your hands behind your back, take him to the cells,
    i'm taking you into custody, take him away, i'm arresting you on suspicion of a crime,
    you're coming with me]
  replies:
    - If you mean it, say "I charge you", and that ends the interview.
    - Then make it formal. Say "I charge you", or ask me something else.

- id: release
  gesture: release
  examples: [you're free to go, you can go now, you may leave, you can go home, i'm letting you go,
    we're releasing you, get out of here, off you go, you are released without charge,
    you're off the hook]
  replies:
    - If you mean it, say "I let you go", and that ends the interview.
    - Gladly. Say "I let you go" to make it official.

- id: about_interviewer
  examples: [do you know who i am, what's my name, who am i, do you remember me, have we met before,
    what do you think of me, am i a good detective, how am i doing, are you afraid of me,
    do you trust me, do i look stupid to you, do you like my tie, guess how old i am,
    do you think i'll solve this]
  replies:
    - You're the one asking the questions. That's all I need to know.
    - I've hardly had time to form a view.

- id: about_police
  examples: [what do you think of the police, do you like cops, do you trust the police,
    do you hate the police, do you have a problem with authority, do you respect the law,
    do you believe in justice, is crime ever justified,
    what should happen to the person who did this, do you think stealing is wrong]
  replies:
    - You have your job to do. I'll leave the opinions to you.
    - I doubt my views would help you.

- id: interviewer_aside
  examples: [i've had a long day, i'm tired, i need a coffee,
    i've been doing this job for twenty years, my boss is breathing down my neck, i hate paperwork,
    i'm hungry, i want to go home, this is my first case, i have kids myself,
    my feet are killing me, i haven't slept, i'm bored, my pen has run out, i'm exhausted,
    my daughter just started school, the traffic was awful this morning,
    my wife keeps telling me to retire, i skipped breakfast, i've got a splitting headache,
    my dog is sick, i'm going on holiday next week, my car broke down on the way in,
    my cousin is a plumber, i used to live round there, it's been one of those weeks,
    i could murder a sandwich, my son plays the guitar, i was up all night, i'm new to this job,
    my mother always says that, i retire next month, the printer is broken again, long shift,
    my sister lives in spain, i hate mondays, my knee is playing up again,
    my uncle collects stamps you know, i nearly bought one of those myself]
  replies:
    - Then let's not drag it out.
    - Sorry to hear it.

- id: room
  examples: [it's cold in here, it's hot in this room, this chair is uncomfortable,
    the coffee here is terrible, what's that noise, nice room isn't it,
    this place needs a coat of paint, it smells in here, that light keeps flickering,
    it's stuffy in here, do you like this room]
  replies:
    - It isn't where I'd choose to spend the day.
    - I've sat in nicer rooms.

- id: charge_talk
  examples: []
  replies:
    - That's for you to decide. I've answered your questions.
    - Either charge me or let me go. I can't decide it for you.
