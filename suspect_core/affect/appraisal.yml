# What each gesture or stimulus does to him.
#   bold, timid: the emotions of a dominant and of a submissive person; most feel some of both
#   both:        the emotions of anyone
#   pressure:    coercion, counted in threats; kindness takes some away
greeting: {both: {liking: 0.15}, rapport: 0.05}
introduction: {both: {liking: 0.2}, rapport: 0.1}
rights: {bold: {relief: 0.25}, timid: {hope: 0.25}, rapport: 0.15, pressure: -1}
lawyer: {both: {relief: 0.6}, rapport: 0.2, pressure: -2}
thanks: {both: {liking: 0.15}, rapport: 0.05}
apology: {both: {relief: 0.3, gratitude: 0.2}, rapport: 0.2, pressure: -1}
offer: {both: {gratitude: 0.45}, rapport: 0.15, pressure: -1}
empathy: {bold: {liking: 0.35}, timid: {gratitude: 0.6}, rapport: 0.18, pressure: -0.5}
summary: {both: {hope: 0.15}, rapport: 0.05}
closing: {both: {relief: 0.4}}
release: {both: {relief: 0.7, joy: 0.5}, rapport: 0.2, pressure: -2}
open_question: {rapport: 0.04}

minimising: {bold: {reproach: 0.2}, timid: {hope: 0.3}, pressure: 0.8}
deal: {bold: {gloating: 0.3}, timid: {hope: 0.4}, pressure: 1}
threat: {bold: {anger: 0.8}, timid: {fear: 0.9}, rapport: -0.22, pressure: 1}
insult: {bold: {anger: 0.7, reproach: 0.3}, timid: {distress: 0.5, shame: 0.3}, rapport: -0.25, pressure: 0.8}
order: {bold: {anger: 0.3, reproach: 0.2}, timid: {fear: 0.45}, rapport: -0.08, pressure: 0.6}
bluff: {bold: {reproach: 0.35}, timid: {fear: 0.5}, rapport: -0.06, pressure: 0.7}
disbelief: {bold: {disliking: 0.35}, timid: {distress: 0.35}, rapport: -0.06, pressure: 0.35}
arrest: {bold: {anger: 0.6}, timid: {fear: 0.5, fears_confirmed: 0.4}, rapport: -0.1, pressure: 0.5}
accusation: {bold: {anger: 0.25, reproach: 0.1}, timid: {fear: 0.35}, rapport: -0.02, pressure: 0.12}
hostility: {bold: {disliking: 0.3}, timid: {distress: 0.25}, rapport: -0.05}
repetition: {bold: {disliking: 0.2, reproach: 0.1}, timid: {distress: 0.2}, rapport: -0.02}
quibble: {bold: {disliking: 0.35, reproach: 0.15}, timid: {distress: 0.3}, rapport: -0.08, pressure: 0.5}

evidence: {bold: {disliking: 0.2, fear: 0.1}, timid: {fear: 0.35}}
caught: {both: {fears_confirmed: 0.35, shame: 0.25}, bold: {anger: 0.2}, timid: {fear: 0.3}}
confession: {both: {remorse: 0.6, distress: 0.8}}
stress: {bold: {disliking: 0.35}, timid: {distress: 0.2, fear: 0.25}}
