# In the room
outsider: This server runs a study. To take part, open the link that you were given.
one interview: In this study you have one interview. Carry on asking, or decide.
out of turns: You have used all your turns. Now charge someone, or let them go.
out of time: Your time is up. Now charge someone, or let them go.
closed: Your interview is over. Open the study's link to go on.

# On the study's pages
unanswered: '“{question}” needs {need}.'
needs rating: a rating from 1 to {points}
needs choice: one of its options
needs number: a number from {least} to {most}
needs whole number: a whole number from {least} to {most}
needs text: an answer in words, of up to {longest} characters
not stored: That could not be saved. Please try again, and tell the researcher if it goes on.
