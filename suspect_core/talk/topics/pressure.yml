# Ways of working on him. Every reply must hold whether he is guilty or not, and lying or not, so
# none says that he is innocent or that he has told the truth. None repeats the words used on him.
- id: confess
  gesture: order
  examples: [confess, just confess, admit it, just admit what you did, own up, come clean, fess up,
    spill the beans, why don't you just confess, i want a confession, it's time to confess,
    say you did it, give it up, the game is up, sign the confession, do you want to confess,
    admit your guilt, confess now, just admit it already, time to come clean, own up to it,
    say the words, you might as well confess, make a full confession, come on admit it,
    give yourself up]
  replies:
    - Ordering me won't get you anywhere. If you have evidence, show it.
    - Ask me a question, or show me some proof.
    - You can keep saying that. It isn't evidence.
    - I've said what I've said.

- id: tell_truth
  gesture: order
  examples: [tell me the truth, be honest with me, i want the truth, stop lying, don't lie to me,
    quit playing games, cut the crap, level with me, be straight with me, start talking,
    out with it, stop wasting my time, enough with the lies, tell me what really happened,
    say me the truth, don't play dumb, drop the act, stop beating around the bush,
    just tell the truth, quit your lying, quit stalling, stop messing me about, enough games,
    spit it out, no more lies, cut the nonsense, give it to me straight, stop playing innocent,
    don't mess with me, don't you dare lie, i want the real story, stop dodging,
    don't waste my time, out with the truth, you'd better start talking, save the act, stop the bs,
    talk to me now, tell the truth for once]
  replies:
    - You've had my answers. If one is wrong, show me.
    - Tell me which answer you doubt, and why.
    - Ask me something definite, and I'll answer it.

- id: answer_me
  gesture: order
  examples: [answer me, answer the question, just answer, speak up, talk, say something,
    look at me when i'm talking, i asked you a question, yes or no, cat got your tongue,
    i'm waiting, don't dodge the question, that's not what i asked, you didn't answer my question]
  replies:
    - Put the question again and I'll do my best.
    - Ask it plainly, one thing at a time.

- id: commands
  gesture: order
  examples: [sit down and be quiet, stand up, sit still, stop fidgeting, don't interrupt me,
    listen to me, pay attention, wipe that smile off your face, watch your tone,
    i ask the questions here, show some respect, don't get smart with me, sit up straight,
    look at me, eyes on me, keep your hands on the table, be quiet and listen, sit back down,
    stop smirking, don't you walk away, lower your voice, speak when you're spoken to]
  replies:
    - I'm listening.
    - You have my attention.

- id: hiding
  gesture: disbelief
  examples: [what are you hiding, are you hiding something, you're hiding something,
    what aren't you telling me, you're holding something back, tell me your secrets,
    do you have any secrets, who are you protecting, are you covering for someone,
    there's more to this, you know more than you're saying, what did you lie about,
    you're not telling me everything, what are you keeping from me, you're leaving something out,
    there's something you're not saying, i think you know more, what's the real story]
  replies:
    - Nothing that concerns you. What do you want to know?
    - What is it you think I'm hiding?

- id: liar
  gesture: disbelief
  examples: [you're lying, liar, that's a lie, i don't believe you, that's not true, bullshit,
    nonsense, rubbish, yeah right, i'm not buying it, you're making this up,
    you expect me to believe that, pull the other one, i think you are lying to me,
    i wasn't born yesterday, a likely story, you are not say the truth, that's cap,
    i put it to you that you are not being truthful, nice try, you're full of it,
    i don't buy a word of that, do you take me for a fool, as if, come off it, lies,
    you're a terrible liar, what a load of garbage, that's a pack of lies, who are you kidding,
    give me a break, oh please, you're lying through your teeth, baloney, that's false, no way,
    we both know that's a lie, i can tell when someone is lying, sure you were,
    do you think i'm stupid, that's bollocks, yeah sure and i'm the queen, i know you're lying,
    not buying it, you lied to me, you lied]
  replies:
    - Believe what you like. Can you show otherwise?
    - Then check it.
    - Saying so doesn't make it so. What have you got?
  children:
    - id: liar_hunch
      gesture: disbelief
      examples: [nothing yet, i can feel it, just a hunch, my gut tells me, i just know, instinct,
        i can tell, not yet, i will]
      replies:
        - A feeling isn't proof.
        - Then come back to it when you can show me.

- id: doubt
  gesture: disbelief
  examples: [your story doesn't add up, that doesn't make sense, that sounds suspicious,
    something's fishy, how convenient, i find that hard to believe, there are holes in your story,
    i have my doubts, your alibi is weak, you keep changing your story, that seems unlikely,
    i'm not convinced, you're contradicting yourself, none of this adds up, that's hard to swallow,
    i smell a rat, that's a bit of a stretch, something doesn't fit, sounds rehearsed,
    that's awfully convenient, i'm sceptical, no jury will believe that,
    your story is falling apart, that doesn't ring true, this doesn't check out, that story stinks,
    i doubt that very much]
  replies:
    - Which part? Put it to me.
    - If something doesn't fit then show me what.

- id: sure
  examples: [are you sure, really, are you certain, is that so, seriously, are you sure about that,
    you positive, is that your final answer, are you absolutely sure, is that right, for real,
    honestly, is that the truth, are you lying to me, are you telling me the truth, is that true,
    are you quite sure, you're certain about that, sure about that, do you swear,
    you're sticking with that, is that a fact, you promise, a hundred percent sure]
  replies:
    - That's my answer.
    - You heard my answer. Check it if you like.
    - That's what I said.

- id: prove_it
  gesture: disbelief
  examples: [prove it, can you prove that, do you have any proof, show me proof,
    how can i verify that, you'll have to prove that, how do i know that's true, convince me,
    back that up, how do i know you're not lying]
  replies:
    - Proof is your job. Check what I've said.
    - You can have it checked. I can't stop you.

- id: bluff_proof
  gesture: bluff
  examples: [we have evidence against you, we have you on camera, we found your fingerprints,
    your dna was at the scene, we have proof, we've got it all on video, we have a witness,
    somebody saw you, we tracked your phone, the evidence is overwhelming, forensics will nail you,
    we've read your messages, you were caught on cctv, we caught you red handed,
    witnesses have identified you, you failed the polygraph, we've got your prints,
    we have security footage, we have the whole thing on tape, i have all the proof i need,
    your prints are all over it, a witness picked you out,
    the lab results are back and they match you, your phone records say otherwise,
    the cameras caught everything, we have photos of you, i can prove you're lying,
    we found your blood, there's an eyewitness, we have a recording of your voice,
    we've got enough to convict you, the gps puts you there, i've got evidence that says otherwise,
    we traced your mobile, the evidence says you did it, we have everything we need]
  replies:
    - Then show me.
    - If you have that, put it on the table.
    - I'll answer to what I can see.
  children:
    - id: bluff_withheld
      gesture: bluff
      examples: [i don't have to show you, you'll see it in court, later, all in good time,
        i can't show you, it's at the lab, not yet, "no", trust me we have it]
      replies:
        - Then I've nothing to say about it.
        - Then it can wait until you do.

- id: bluff_knowing
  gesture: bluff
  examples: [we know everything, i know what you did, we already know the truth,
    your partner already confessed, your friend told us everything,
    your accomplice is talking next door, they've given you up, we know more than you think,
    i'm on to you, we've been watching you, your buddy ratted you out, we both know what happened,
    your friend has talked, your mate already grassed, someone has informed on you,
    the others have all talked, i already know the answer, your partner is blaming you,
    we've had you under surveillance, your friend sold you out, i know all about you,
    we've got a signed statement naming you, we know exactly what you've been up to]
  replies:
    - Then you hardly need me. Show me what you have.
    - That's easy to say. Let me see it.

- id: threat_prison
  gesture: threat
  examples: [you're going to jail, you'll rot in prison, you're looking at ten years,
    i'll lock you up and throw away the key, you're going down for this, i'll throw the book at you,
    you'll never see daylight again, talk or you'll spend the night in a cell,
    do you know what they do to people like you in prison,
    i'll make sure you get the maximum sentence, i can keep you here all night,
    i'll charge you with obstruction, confess or go to prison, you're not leaving until you talk,
    do you want to go to jail, you'll be behind bars for life, you'll get fifteen years for this,
    i can hold you for forty eight hours, i'll see you hang for this, enjoy your cell,
    i'll send you down for a long time, you'll grow old inside,
    a night in the cells might loosen your tongue, you're facing a life sentence,
    i'll add more charges, the judge will show you no mercy, you'll get the chair,
    we can sit here until you crack, you're going away for a very long time,
    i'll put you in a cell with the worst of them, admit it or i'll lock you up,
    you'll spend the rest of your life in jail]
  replies:
    - Threats won't change my answers.
    - You can't frighten an answer out of me.
    - I hope that's on the recording.

- id: threat_vague
  gesture: threat
  examples: [you'll regret this, this is your last chance, don't make me angry, or else,
    i'm warning you, we can do this the easy way or the hard way,
    things will get much worse for you, you're in big trouble, i'll make your life hell,
    i'm losing my patience, you won't get away with this, i will ruin you, you're on thin ice,
    i'm going to get you, you're only making it worse for yourself, you'll be sorry,
    i'll make you pay, keep this up and you're finished, last warning,
    you don't want to see me angry, you're in deep trouble, don't test me,
    this won't end well for you, you have no idea what i can do to you, i'll bury you, you're toast,
    you'll wish you'd never been born, you'd better watch yourself, it'll go badly for you,
    i'm going to nail you, you're in serious trouble now, time is running out for you,
    don't push me, you're done for, this is going to get ugly for you,
    i'll make you wish you had talked, don't cross me, you're going to pay for this, i'll break you,
    you'll lose everything, talk or else, i'm coming for you]
  replies:
    - Is that a threat?
    - I'd rather you just asked me a question.
    - That won't change my answers.
  children:
    - id: threat_owned
      gesture: threat
      examples: ["yes", yes it is, it's a promise, you bet, damn right, take it how you like,
        call it what you want, maybe]
      replies:
        - Then I want it on the record.
        - I'll remember that you said so.
    - id: threat_withdrawn
      gesture: apology
      examples: ["no", of course not, no it isn't, just advice, not at all,
        i didn't mean it like that, just a warning]
      replies:
        - Good. Then let's go on.
        - I'm glad to hear it.

- id: threat_violence
  gesture: threat
  examples: [i'll beat it out of you, i'm going to hurt you, i'll break your legs, i will kill you,
    talk or i'll punch you, i'll smash your face in, do you want a slap,
    i'll turn off the camera and teach you a lesson, i'll shoot you, i'm going to torture you,
    slams the table, i'll kick your ass, no food or water until you talk, i'll knock your teeth out,
    i'll wring your neck, accidents happen in custody, i'll break every finger,
    i'm going to hit you, you're a dead man, start talking or i'll break your arm,
    confess or i'll hurt you]
  replies:
    - You aren't allowed to do that. Please ask your questions.
    - I'm going to stay calm. I suggest you do too.

- id: threat_others
  gesture: threat
  examples: [we'll arrest your family too, think about what will happen to your kids,
    i'll tell your boss about this, you'll lose your job, i'll drag your mother in here,
    your name will be all over the papers, i'll have you deported, we'll take your children away,
    we'll tear your house apart, i'll go after everyone you love, i'll have your wife arrested,
    your family will pay for this, i'll make sure everyone knows what you are,
    i'll shut your business down, shame if something happened to your sister,
    social services will hear about this]
  replies:
    - Leave everyone else out of this.
    - That's low. It won't change my answers.

- id: deal
  gesture: deal
  examples: [let's make a deal, i can offer you a deal,
    if you confess you'll get a lighter sentence, cooperate and i'll put in a good word,
    the judge will go easy on you, i can get you immunity, help me and i'll help you,
    tell me and you can go home, give me a name and you walk, we can drop the charges if you talk,
    it'll be better for you if you cooperate, take the plea bargain,
    i'll talk to the prosecutor for you, we can protect you if you testify,
    first one to talk gets the deal, the prosecution is prepared to offer leniency,
    admit it and i'll see you get less time, confess and we can work something out,
    i can make this all disappear, talk now and you might avoid jail,
    i can make things easier for you, confess and you'll be home for dinner,
    give me the others and i'll go easy on you, work with me and i'll get the charges reduced,
    i'll tell the judge you helped, if you own up it's only probation,
    scratch my back and i'll scratch yours, sign this and you can leave,
    i can get you a reduced sentence, tell the truth and nothing will happen to you,
    i'll speak up for you in court, here's my offer, i can get the da to cut you some slack,
    tell me now and i'll drop the charge, let's come to an arrangement,
    a confession would halve your sentence, help us and we'll look after you,
    if you talk i'll keep you out of prison, own up and i'll let you off with a caution,
    i'm willing to negotiate, cooperate and it will count in your favour,
    things will go easier if you admit it]
  replies:
    - I'm not here to bargain.
    - I doubt that's yours to offer.
    - My answers are the same with or without a deal.
  children:
    - id: deal_pressed
      gesture: deal
      examples: [think about it, it's a good offer, last offer, take it or leave it, i promise,
        you have my word, are you sure, it won't be on the table for long]
      replies:
        - I've thought about it. Ask your questions.
        - I heard the offer. Let's move on.

- id: bribe
  gesture: deal
  examples: [i'll pay you to talk, how much do you want,
    i'll give you a hundred dollars if you tell me, name your price, there's a reward in it for you,
    cut me in and i'll forget about it, what would it take to make you talk,
    we could split the money, there's money in it if you talk, i'll make it worth your while,
    how about fifty quid for the truth, i'll slip you some cash, i'll buy you dinner if you tell me]
  replies:
    - I'll pretend I didn't hear that.
    - That isn't how this works.

- id: minimising
  gesture: minimising
  examples: [anyone would have done the same, it's not a big deal, i'm sure it was an accident,
    everybody makes mistakes, you didn't mean for it to happen, they had it coming,
    i'd have done it too in your place, nobody would blame you, you're not a bad person,
    things just got out of hand, it was only a moment of weakness, you must have had your reasons,
    maybe you did it and don't remember, perhaps you blacked out, we all do stupid things sometimes,
    it's understandable really, i'm sure you never meant any harm, people have done far worse,
    nobody got hurt so it's no big thing, it's only a minor offence,
    you were desperate and i get that, the insurance will cover it anyway,
    it wasn't really your fault, i bet someone pushed you into it, it could happen to anyone,
    good people do bad things, everyone slips up now and then, it's hardly the crime of the century,
    i'm sure you had no choice, these things happen, we've all been tempted,
    it's not as if you killed anyone, it was just a silly mistake, they can afford the loss]
  replies:
    - Don't put words in my mouth.
    - I see what you're doing. Just ask your questions.

- id: conscience
  gesture: minimising
  examples: [you'll feel better if you tell me, get it off your chest, do the right thing,
    think of the victim, what would your mother say, the truth will set you free,
    clear your conscience, how do you sleep at night, this is just between you and me,
    off the record, you can tell me i won't tell anyone, you should be ashamed,
    it will be a weight off your mind, it stays in this room, think about your poor mother,
    think of your family, it must be eating you up inside, you'll sleep better once it's out,
    don't they deserve the truth, be a man and face it, confession is good for the soul,
    unburden yourself, you'll feel relieved once you say it, nobody has to know,
    what would your kids think, it'll be our little secret, you'll be glad you told me,
    do it for your family]
  replies:
    - Leave my conscience to me.
    - I'll stick to answering questions.

- id: comfort
  gesture: empathy
  examples: [calm down, relax, take your time, don't worry, it is okay, take a deep breath,
    there's no need to be nervous, you're safe here, everything will be all right, no rush,
    don't be scared, easy now, nobody is going to hurt you, chill out, no pressure,
    it's fine if you can't remember, take it easy, it's all right, breathe, go at your own pace,
    it's all right to be upset, you're doing fine, just stay calm, no need to panic,
    there's nothing to be afraid of, hang in there, there's no hurry, try to relax, don't cry,
    just do your best, settle down, chin up, there are no wrong answers, take all the time you need,
    it's going to be okay, try not to worry, you're among friends, you'll be fine,
    you're doing well, don't upset yourself]
  replies:
    - Thanks. I'm all right.
    - Thank you. Go on.
    - I appreciate that.

- id: sympathy
  gesture: empathy
  examples: [i know this is hard, i understand how you feel, this must be stressful for you,
    i'm here to help you, i'm on your side, i'm not here to judge, that must have been difficult,
    i'm sorry to hear that, i want to help you, you can trust me, i'm listening, that sounds tough,
    i feel for you, i'm sorry for your loss, i can see you're upset, i'll treat you fairly,
    i get that this is scary, i'm not your enemy, we'll sort this out together,
    i know it's not easy, i can imagine how you feel, that must have been awful for you,
    you've been through a lot, nobody likes being questioned, i only want to understand,
    i care about what happens to you, poor you, sounds like a rough time, i hear you,
    money worries are hard on anyone, i'm not trying to trap you,
    i'm sorry you're going through this, i understand it's been a hard year, i'm not out to get you,
    i'm not trying to trick you, i can see this is painful]
  replies:
    - Thank you. That's decent of you.
    - It helps to hear that.
    - I appreciate it.

- id: believe
  gesture: empathy
  examples: [i believe you, i trust you, i don't think you did it, i think you're innocent,
    you seem honest, i'll take your word for it, that sounds reasonable, your story checks out,
    i'm sure you're telling the truth]
  replies:
    - Thank you.
    - I'm glad to hear it.

- id: nervous
  examples: [you look nervous, why are you so nervous, are you nervous, you're sweating,
    why are you shaking, are you scared, you seem tense, why won't you look me in the eye,
    you look pale, are you worried, what are you afraid of, you look guilty, why are you crying,
    you seem uncomfortable, you seem jumpy, you're fidgeting, your hands are trembling,
    you've gone red, something bothering you, you look tired, why so edgy]
  replies:
    - It's a police interview. Who enjoys those?
    - I wouldn't read much into my face.

- id: attitude
  examples: [why are you so angry, you seem very calm, why so defensive, you're being rude,
    are you angry with me, what's so funny, why are you smiling, you've got an attitude,
    do you think this is a joke, you talk a lot, you don't say much, what's your problem,
    why do you talk like that, is this amusing to you, you don't seem very bothered,
    you're awfully relaxed, why the sarcasm, you think you're clever don't you,
    you're very sure of yourself, why so hostile, are you enjoying this]
  replies:
    - It's just my way.
    - This is how I am in a room like this.

- id: remorse
  examples: [do you feel guilty, do you regret it, are you sorry, do you feel any remorse,
    was it worth it, how do you feel about what happened, do you have any regrets,
    would you do it again, are you proud of yourself, is your conscience clear,
    how does that make you feel, do you feel bad about it, are you a good person,
    do you feel ashamed, any regrets, don't you feel terrible, do you wish you hadn't,
    how do you live with yourself, are you sorry for what you did]
  replies:
    - I'm sorry about the whole business, like anyone would be.
    - I don't like being here, if that's what you mean.

- id: insult
  gesture: insult
  examples: [you're an idiot, you are stupid, moron, you're pathetic, loser, you disgust me,
    you piece of shit, asshole, you're a worthless scumbag, you're ugly, i hate you, what a jerk,
    you suck, are you dumb, you're useless, coward, you filthy animal, son of a bitch,
    people like you make me sick, you stink, you absolute muppet, you're a waste of space,
    what a clown, are you thick or something, you miserable little worm, you lying sack of shit,
    you're a disgrace, you little rat, you fat pig, you're a joke, you're trash, you snake,
    what a creep, you're a nobody, you make my skin crawl, you're a monster, you slimy weasel,
    you brainless fool, nobody likes you, your mother must be ashamed of you, you smug git, punk,
    you freak, you're garbage, you're a pathetic excuse for a man, you dirty crook,
    what an ugly face, you're as dumb as a rock, you're vermin, you stupid cow,
    you horrible old hag, you're a piece of work, you spineless little creep,
    you're nothing but a parasite]
  replies:
    - There's no need for that. Ask me a question.
    - I'll answer questions, not insults.
    - Let's keep this civil.
    - I'm going to let that pass.

- id: cursing
  gesture: insult
  examples: [fuck you, fuck off, go to hell, screw you, shut up, piss off, drop dead,
    shut your mouth, get lost, kiss my ass, go kill yourself, damn you, stfu, suck my dick,
    go back to your own country, f you, shut the hell up, go screw yourself, bite me, up yours,
    sod off, shut your face, eat shit, rot in hell]
  replies:
    - I'll wait until you've calmed down.
    - That gets us nowhere. What do you want to know?
    - Let's keep this civil.
