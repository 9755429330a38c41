version: "3.1"
nlu:
- intent: ask_more
  examples: |
    - Go back to [the warehouse]{"entity":"phrase","role":"object"}.
    - go back to [the pub]{"entity":"phrase","role":"object"} for a moment
    - Let's go back to [the station]{"entity":"phrase","role":"object"}.
    - Back to [the museum]{"entity":"phrase","role":"object"}.
- intent: close
  examples: |
    - Goodbye.
    - good bye
    - good bye mister hale
    - thank you good bye
    - thanks and goodbye missus lang
    - good night
- intent: debrief
  examples: |
    - debrief
    - Debrief.
    - debrief please
    - debrief me
    - the debrief
    - my debrief
    - debriefing
    - show the debrief
    - Show me my debrief.
    - May I have the debrief?
    - Could I see the debrief now?
    - can i read my debrief
    - I'd like my debrief.
    - where is my debrief
    - debrief [3]{"entity":"phrase","role":"number"}
    - debrief game [2]{"entity":"phrase","role":"number"}
    - Debrief game [4]{"entity":"phrase","role":"number"}.
    - debrief game [three]{"entity":"phrase","role":"number"}
    - debrief for game [5]{"entity":"phrase","role":"number"}
    - debrief [the harbour]{"entity":"phrase","role":"object"}
    - debrief [the vineyard case]{"entity":"phrase","role":"object"}
- intent: help
  examples: |
    - help
    - Help.
    - help please
    - help!
- intent: list_games
  examples: |
    - my games
    - My games.
    - games
    - my cases
    - my interviews
    - list my games
    - show me all my games
- intent: new_case
  examples: |
    - start over
    - Start over.
    - let's start over
    - start over please
    - start afresh
    - play again
    - Let's play again.
    - can we play again
    - start a game
    - Start a case.
    - open [the dairy case]{"entity":"phrase","role":"object"}
    - Let's play [the lighthouse]{"entity":"phrase","role":"object"}, please.
- intent: repeat
  examples: |
    - Say that again.
    - say that again
    - say it again
- intent: resume_game
  examples: |
    - resume
    - Resume.
    - resume please
    - resume game
    - resume my game
    - Let's resume my game.
    - resume [3]{"entity":"phrase","role":"number"}
    - resume game [4]{"entity":"phrase","role":"number"}
    - Resume game [7]{"entity":"phrase","role":"number"}.
    - resume game [three]{"entity":"phrase","role":"number"}
    - go back to game [2]{"entity":"phrase","role":"number"}
    - continue game [5]{"entity":"phrase","role":"number"}
- intent: stop
  examples: |
    - stop the game
    - quit the game
    - exit the game
    - pause the game
    - stop playing
    - stop the skill
