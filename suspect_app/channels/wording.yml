# What the channels say for themselves.
slack:
  show: "Show:"
  choose: "Choose a case. Your other games are kept."
  no cases: This server has no case to play.
  sent privately: That could spoil the case for others, so I have sent it to you directly.

alexa:
  # Amazon certifies a skill only if it asks something whenever it goes on listening.
  prompt: What next?
  reprompt: Ask a question, or say help. What would you like to do?
  missed: I didn't catch that. What is your question?
  heard already: I have heard that already.
  cut short: There is more than I can say at once. Ask about one part of it.
  goodbye: The interview is paused. Open the skill again to go on.
  unreadable: The interview cannot be read just now. Please try again.
  slow: The server is slow just now. Say repeat to hear his last answer.
  resumed: Welcome back to {title}. {name} is waiting. What is your question?
  closed: >-
    Welcome back. Your last case was {title}, and it is closed. Say debrief, new case, start over,
    or stop.
  cases: "The cases are: {titles}. Say open the case, and then its name. Which will it be?"
  help: >-
    Question the suspect in your own words. You can also say: what evidence do I have; show, and the
    name of an item; read my notebook; check claim, and its number; give me a hint; charge, and a
    name, with how and why if you know; or, let them go. Say new case to choose another, my games to hear them all, debrief for
    the last that ended, or stop to pause. What is your question?
  kept: Your last game is kept. Say resume to go back to it.
