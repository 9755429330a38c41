# What anyone could be asked about time spent together, where the writer has no particular for it.
#
#   asked    ways to ask for it
#   answers  no two can both be true; {one} and {other} are two of the party
#   about    optional; the event's action must be one of these
#   unless   optional; actions whose theme is the answer already
#
# An answer must suit any period, and add no name, place or time.
- asked: ["What did you drink?", "Did you have anything to drink?", "What were you drinking?"]
  unless: [drink, share, order, have]
  answers: [We drank tea., We had coffee., We drank nothing but water., We had a glass of wine each.]
- asked: ["What did you eat?", "Did you have anything to eat?", "Was there any food?"]
  unless: [eat, cook, share, order, have]
  answers: [We had some bread and cheese., We ate a few biscuits., We had a slice of cake each., We ate some apples.]
- asked: ["What did you talk about?", "What did you discuss?", "What was the conversation about?"]
  unless: [talk, discuss, chat, argue, quarrel]
  answers:
    - We talked about the weather, and nothing else.
    - We talked about holidays the whole time.
    - We talked about nothing but the price of things.
    - We hardly talked at all.
- asked: ["Whose idea was it?", "Who suggested it?", "Who invited whom?"]
  answers: ["{one} suggested it.", "{other} suggested it."]
- asked: ["Who arrived first?", "Who got there first?", "Who came in first?"]
  answers: ["{one} got there first.", "{other} got there first.", We arrived together.]
- asked: ["Who left first?", "Who was the first to leave?", "Who went first at the end?"]
  answers: ["{one} left first.", "{other} left first.", We left together.]
- asked: ["Where did you sit?", "Who sat where?", "Where were you sitting?"]
  answers: ["{one} sat nearest the door.", "{other} sat nearest the door."]
- asked: ["Who won?", "Who lost?", "Did you win?", "Who was the winner?", "Who came out on top?", "Did you beat them?"]
  about: [play, bet, gamble, race, bowl]
  answers: ["{one} won.", "{other} won.", We finished level.]
- asked: ["Who dealt?", "Who went first in the game?", "Who started the game?"]
  about: [play, gamble]
  answers: ["{one} started the first game.", "{other} started the first game."]
- asked: ["How many games did you play?", "How many hands did you play?", "How many rounds?"]
  about: [play, gamble, bowl]
  answers: [We played two games., We played five games., We played three games.]
- asked: ["Who paid?", "Who paid the bill?", "Did you pay?"]
  about: [eat, drink, dine, buy, order, have, visit, travel, shop]
  answers: ["{one} paid.", "{other} paid.", We each paid half.]
- asked: ["What did you watch?", "What was on?", "What kind of film was it?"]
  about: [watch]
  answers: [It was a comedy., It was a detective story., It was a love story.]
# On these every pair agrees.
- asked:
    - Did either of you leave the room?
    - Did you leave at any point?
    - Did you leave?
    - Did you go out at all?
    - Did anyone step out, even for a minute?
    - Did you slip out?
    - Were you ever out of each other's sight?
  answers: ["No, neither of us left, not for a minute."]
- asked: ["Were you together the whole time?", "Were you both there the entire time?", "Did you stay all the time?"]
  answers: ["Yes, we were together the whole time."]
