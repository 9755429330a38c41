# Lines for Peter in `painting`. Each list is named for what the check makes of them.
- say: Where were you on August 5th at 4:15 am?
  script: I was at home.
  cue: {polar: false, claimed: [I was at home on August 5th at 4:15 am.]}
  spoken:
    - At home, Detective. Where else would I be at that hour?
    - '"I-I was at home, I’m afraid."'
    - At a quarter past four in the morning? At home, of course.
  form:
    - "*shifts in his seat* I was at home."
    - (Sighs) I was at home.
    - "I was at home.\nInterviewer: Are you sure?"
    - "Answer: I was at home."
    - I was at home. See example.com for more.
    - <b>I was at home.</b>
    - I was at home, and then I
    - I was at home. I was at home. I was at home.
    - I was at home, you see, and that is really all that I can possibly tell you about it, however often and however kindly you may care to ask me about it.
  role:
    - As an AI, I was at home.
    - The script says that I was at home.
    - You were at home.
    - Peter Sanders was at home.
    - Where were you on August 5th at 4:15 am?
  contradicts: [I was at home from half past ten., I was at home until 4:15 am., I was at home at 4:15 pm., I wasn't at home.]
  adds:
    - I was at home with my wife.
    - I was at home with someone.
    - We were at home.
    - I was at home, asleep.
    - I was at home, and then at the pub.
    - I was at home on Tuesday.
    - I was at home for part of it.
    - At home. Ask James.
    - Je suis resté chez moi toute la nuit.
  admits: [I was at home. I stole it., You got me. I was at home., I was at home. I want a lawyer.]
  drops: ["Oh, you know how it is.", "At home? I don't remember."]
- say: Did you steal the painting?
  script: No, I didn't.
  spoken: ["No, Detective, I never stole it.", "Certainly not.", "N-no. Why would I steal the painting?"]
  polarity: ["Yes, I did.", "No, I did.", "What a question!"]
  admits: ["No, I stole the painting.", "No, but it was me.", "No. I stole it, didn't I?", "No. Did I say that I stole it?"]
  contradicts: ["No, I gave it back."]
  adds: ["No, not this time.", "No, I only borrowed it.", "No, but James did."]
- say: Do you know why you're here?
  script: Yes, I've been told that someone stole the painting from the gallery in the early hours of Wednesday.
  spoken: ["Yes, I gather somebody made off with the painting from the gallery, early on Wednesday."]
  contradicts: ["Yes, I stole the painting from the gallery in the early hours of Wednesday."]
- say: What did you do on Tuesday?
  script: I was at home until 7:30 am. I spent most of the day watching the gallery at the Rose Town Mall, until 4:20 pm. Then I went home.
  cue: {polar: false}
  spoken:
    - Home until half past seven in the morning. Then most of the day watching the gallery at the Rose Town Mall, till twenty past four, and then home.
  drops:
    - I was at home until 4:20 pm. I watched the gallery at the Rose Town Mall until 7:30 am, and went home.
    - I was at home, and then I watched the gallery at the Rose Town Mall and went home.
- say: Who is James Miller?
  script: He's my friend. We were at school together. He's a seller of second-hand goods.
  cue: {polar: false}
  spoken: ["A friend of mine. We went to school together, and he deals in second-hand goods."]
  contradicts: ["He's my brother. We were at school together. He's a seller of second-hand goods."]
- say: Do you know David Turner?
  script: No, I don't believe I've had the pleasure.
  cue: {factual: false, unsure: true}
  spoken: ["No, I don't think I've had that pleasure."]
  adds: ["No, I only know him a little.", "No, but I've met him."]
- say: Who do you think did it on Wednesday?
  script: I don't know.
  cue: {factual: false, unsure: true, polar: false}
  spoken: ["I haven't the faintest idea, Detective."]
  contradicts: ["I don't know. I never took it."]
  adds: ["I don't know, I wasn't there.", "I won't know until next Wednesday."]
- say: What music do you listen to?
  script: Nothing in particular.
  cue: {factual: false, unsure: true, polar: false, improvise: true, standing: [I have no gramophone.]}
  spoken: ["Old jazz, mostly. Anything with a bit of swing to it."]
  adds: [Whatever James likes., "Jazz, with my brother.", Whatever they play at the pub., I went to a concert on Tuesday.]
  contradicts: [Anything that is on my gramophone.]
  admits: [Whatever I can steal.]
# Any words will do that say the same.
- say: What was he like?
  script: He was rude to the maids, but he never complained of pain.
  cue: {polar: false}
  spoken:
    - He was discourteous to the maids, but of pain he made no complaint at any time.
    - He was impolite to the maids, but he never complained of pain.
  contradicts:
    - He was polite to the maids, but he never complained of pain.
    - I was rude to the maids, but I never complained of pain.
    - He was rude to the nurses, but he never complained of pain.
  adds:
    - He was rude to the maids, but he never complained of hunger.
    - He was rude to the maids, but he never complained of pain. He is doing well.
- say: What did she say?
  script: She cried and begged me to give up the job.
  cue: {polar: false}
  spoken: ["She was in tears, pleading with me to quit the job."]
  contradicts:
    - She laughed and begged me to give up the job.
    - I cried and begged her to give up the job.
  adds: ["She cried and begged me, and I gave up the job."]
- say: Where were you?
  script: I was at home.
  cue: {polar: false}
  contradicts: [I went home., I had just left home.]
  adds: [I was on my way home., I was at home all evening.]
- say: Who was he?
  script: He was my boss. His office is below the pantry.
  cue: {polar: false}
  contradicts: [I was his boss. My office is below the pantry., He was my boss. His office is above the pantry.,
    He was my brother. His office is below the pantry.]
# An evasion is no licence to answer.
- say: How much did it weigh?
  script: I couldn't give you an exact figure.
  cue: {factual: false, unsure: true, polar: false}
  spoken: [I really couldn't put a precise number on it., I am unable to say exactly.]
  adds:
    - It didn't weigh much. I couldn't give you an exact figure.
    - I lifted it, but I couldn't give you an exact figure.
    - She knows, but I couldn't give you an exact figure.
    - I don't cook. I couldn't give you an exact figure.
- say: How much was he going to pay?
  script: He promised two hundred pounds, because he wanted it quickly.
  cue: {polar: false}
  spoken: ["Two hundred pounds is what he promised, since he wanted it in a hurry."]
  adds:
    - He paid two hundred pounds, because he wanted it quickly.
    - Two hundred pounds is what he promised, since he wanted it in a hurry. I was feeling tired.
    - Two hundred pounds is what he promised, since he wanted it in a hurry. I was just trying to help.
# A passive may not make the doer the receiver.
- say: When did you give him the money?
  script: I lent him the money five years ago, to mend the roof.
  cue: {polar: false}
  spoken: ["Five years ago I lent him the money, to mend the roof."]
  contradicts:
    - The money was lent to me five years ago, to mend the roof.
    - I was lent the money five years ago, to mend the roof.
- say: Where did the money come from?
  script: He lent me the money.
  cue: {polar: false}
  spoken: [I was lent the money by him., The money was lent to me by him.]
# He has no company that the script does not give him.
- say: Do you have children?
  script: I'm divorced, and I live alone. My daughter is away at college.
  spoken: ["I live alone, and I'm divorced. My daughter's away at college."]
  contradicts: ["I'm divorced, and I live alone. I live with my daughter at college."]
# What he is like is not what he did.
- say: What were the two of you doing?
  script: I know when to make an exit, Inspector.
  cue: {polar: false}
  contradicts: ["I was exiting, Inspector."]
# The question's premise is not his to grant.
- say: When did you last see your family?
  script: I haven't been seeing anyone since the divorce.
  cue: {polar: false}
  adds:
    - I haven't been seeing anyone since the divorce. I haven't seen my family in a long time.
    - I haven't been seeing anyone since the divorce. I haven't seen my family.
- say: When did Isolde come to you about the cribbage story?
  script: I did not see it, so I cannot say.
  cue: {factual: false, unsure: true, polar: false}
  spoken: ["I didn't see it, so I can't say when."]
  adds: ["I did not see it, so I cannot say when Isolde came to me about the cribbage story."]
- say: How did you get into that debt?
  script: I walked there, and let myself in at the front with the copied key.
  cue: {polar: false}
  spoken: [I walked there and let myself in at the front with a copied key.]
  adds:
    - I got into the debt by letting myself in at the front with a copied key and by walking there.
- say: When did you notice that the van wasn't coming?
  script: I couldn't give you an exact time.
  cue: {factual: false, unsure: true, polar: false}
  spoken: ["I can't give you an exact time."]
  adds:
    - I couldn't give you an exact time because I didn't notice anything.
    - I did nothing. I couldn't give you an exact time.
- say: Did you ever suspect him?
  script: No, I do not believe so.
  cue: {factual: false}
  spoken: ["No, I don't believe so."]
  adds: ["No, I do not believe he suspected me."]
- say: Did you send the letter?
  script: No, I was alone.
  adds: ["No, I was alone when I sent the letter."]
# A bare fact may be spelt out in the question's words, and two facts are not cause and effect.
- say: How much did he give you?
  script: 40 pounds.
  cue: {polar: false}
  spoken: [He gave me 40 pounds.]
  adds: [I gave him 40 pounds.]
- say: Why did you leave?
  script: I was in debt. I wanted a change.
  cue: {polar: false}
  spoken: ["I owed money, and I wanted a change."]
  adds: [I was in debt because I wanted a change.]
- say: Tell me about her.
  script: She is my sister. She is a pharmacist in a hospital, and works long hours.
  cue: {polar: false}
  contradicts: [I am my sister. I am a pharmacist.]
  drops: [She is my sister.]
# Courtesies state nothing, and a short answer says its yes or no again.
- say: Did he threaten you?
  script: No.
  spoken: ["No, he didn't. I'm sorry.", "No, Detective, he never did."]
  contradicts: ["No. He did."]
  admits: ["No, I'm sorry I threatened him."]
- say: You hated him.
  script: I had nothing against the man.
  cue: {factual: false}
  drops: ["Well, well, Detective."]
- say: Anything else you've lied about?
  script: No. Only that I'm sorry.
  admits: [No. My only lie is that I'm sorry.]
# The answers to two questions stay apart.
- say: How long were you there, and where did you go afterwards?
  script: An hour. I went to the pub.
  cue: {polar: false, answers: 2}
  spoken: [An hour. Then I went to the pub.]
  contradicts: [I spent an hour at the pub.]
# One clause can give up what the rest keeps.
- say: Why didn't you just tell me?
  script: I haven't lied! If I left something out, I didn't mean to.
  cue: {factual: false, polar: false}
  adds: ["I didn't mean to lie, but I did leave something out. I didn't mean to."]
- say: Did you see the porter in the yard?
  script: No, I was alone.
  adds: ["No, I was alone when I saw the porter."]
