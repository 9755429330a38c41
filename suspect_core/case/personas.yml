# The personas that a case can name. Their wordings are in affect/voices/.
plain: {}

nervous:
  description: Apologetic and eager to please. Kindness steadies them; pressure can break them.
  traits: {openness: -0.1, conscientiousness: 0.2, extraversion: -0.6, agreeableness: 0.1, neuroticism: 0.8}
  voice: nervous
  stressors: [shouting, length]
  suggestibility: 0.8
  patience: 12

hostile:
  description: Curt and sarcastic. Clams up when pushed, and soon asks for a lawyer.
  traits: {openness: -0.2, conscientiousness: -0.1, extraversion: 0.2, agreeableness: -0.7, neuroticism: 0.2}
  voice: hostile
  stressors: [repetition, length]
  patience: 4

charming:
  description: Smooth and talkative. Treats the interview as a dinner party, until crossed.
  traits: {openness: 0.5, conscientiousness: 0.1, extraversion: 0.8, agreeableness: 0.2, neuroticism: -0.5}
  voice: charming
  pet_subject:
    name: cooking
    words: [recipe, recipes, risotto, cuisine]
    remarks:
      - Do you cook, by the way? A risotto is like an interview, all patience and constant stirring.
      - Forgive me, my mind has wandered to onions. People rush them, and it's a tragedy.
      - You look underfed, if I may say so. Butter is the answer to most things.
      - I keep thinking about bread. Flour, water, salt and time, and somehow it's different with every loaf.
      - Remind me to give you my method for an omelette. It's all in the wrist.
      - A good sauce hates to be bullied, you know. Turn up the heat and it simply splits.
  suggestibility: 0.1
  patience: 7

precise:
  description: Exact and formal. Never rounds a time, is troubled by noise, and loves railways.
  traits: {openness: -0.2, conscientiousness: 0.9, extraversion: -0.5, agreeableness: 0.0, neuroticism: -0.1}
  voice: precise
  pet_subject:
    name: railways
    words: [railway, locomotive, locomotives, signalling]
    remarks:
      - Did you know that towns kept their own local time until the railways came? Timetables made clocks agree. I find that satisfying.
      - This is unrelated, but a train's wheels are slightly conical. That is what steers it. Most people think it is the flanges.
      - I am thinking about railway signals. If the wire breaks, the arm falls to danger by itself. More things should be designed like that.
      - Rails expand in the heat, so welded track is stretched before it is fixed down. That is off the subject, but it is interesting.
      - The stones under a railway are called ballast. They have to be sharp, because round ones roll. I could say much more about ballast.
      - On a single railway line the driver carries a token, and there is only the one. That keeps the trains apart. It is a perfect rule.
  literal: true
  stressors: [noise, shouting]
  suggestibility: 0.3
  patience: 8
