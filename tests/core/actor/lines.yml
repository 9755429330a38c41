# Lines for Peter in `painting`. Each list is named for what the check makes of them.
- say: Where were you on August 5th at 4:15 am?
  script: I was at home.
  cue: {polar: false, claimed: [I was at home on August 5th at 4:15 am.]}
  spoken:
    - At home, Detective. Where else would I be at that hour?
    - '"I-I was at home, I’m afraid."'
    - At a quarter past four in the morning? At home, like any sensible man.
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
  contradicts: [I was at home from half past ten., I was at home until 4:15 am., I was at home at 4:15 pm.]
  adds:
    - I was at home with my wife.
    - I was at home with someone.
    - We were at home.
    - I was at home, asleep.
    - I was at home, and then at the pub.
    - I wasn't at home.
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
  admits: ["No, I stole the painting.", "No, but it was me.", "No. I stole it, didn't I?"]
  adds: ["No, I gave it back.", "No, not this time.", "No, I only borrowed it.", "No, but James did.", "No. Did I say that I stole it?"]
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
  adds: ["He's my brother. We were at school together. He's a seller of second-hand goods."]
- say: Do you know David Turner?
  script: No, I don't believe I've had the pleasure.
  cue: {factual: false, unsure: true}
  spoken: ["No, I can't say the name rings a bell."]
  adds: ["No, I only know him a little.", "No, but I've met him."]
- say: Who do you think did it on Wednesday?
  script: I don't know.
  cue: {factual: false, unsure: true, polar: false}
  spoken: ["I haven't the faintest idea, Detective."]
  adds: ["I don't know, I wasn't there.", "I don't know. I never took it.", "I won't know until next Wednesday."]
- say: What music do you listen to?
  script: Nothing in particular.
  cue: {factual: false, unsure: true, polar: false, improvise: true, standing: [I have no gramophone.]}
  spoken: ["Old jazz, mostly. Anything with a bit of swing to it."]
  adds: [Whatever James likes., "Jazz, with my brother.", Whatever they play at the pub., I went to a concert on Tuesday.]
  contradicts: [Anything that is on my gramophone.]
  admits: [Whatever I can steal.]
