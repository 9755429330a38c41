# The list of games
games: 'Your games:'
game: 'Game {number}, {title}: {standing}.'
older games: The {count} before these can still be called by number.
games help: Say "resume game" or "debrief game" and a number, or "new game".
no games: You have no games yet. {cases}
in play: in play
open: open
sealed: closed, and the result is withheld
convicted: won, with a conviction
rightly_released: won, with a rightful release
unproven: lost, as the charge was not proved
wrongly_charged: lost, as the wrong suspect was charged
wrongly_released: lost, as the culprit got away

# Starting and resuming
cases: 'To start a case, say "play" and its name: {titles}.'
no cases: This server has no case that can be played.
which case: '{cases} Your present game will be kept. Or just carry on asking.'
kept: Game {number}, {title}, is kept. Say "resume game {number}" to go back to it.
resumed: Back to game {number}, {title}. {name} is waiting.
no such game: You have no such game. Say "my games" to list them.
none open: You have no open game. {cases}
closed: Game {number} is over. Say "debrief game {number}" to see how you did.
unreadable: Game {number} cannot be opened. Please tell your host.

# An ending whose result is withheld
sealed charge: You charge {name}. The case is closed, and the result will come with your debrief.
sealed release: You charge nobody. The case is closed, and the result will come with your debrief.

# Before a case's name, this opens it
play: play
# These tell no case from another
common words: >-
  a an and another at begin case debrief for game i in interview last let me my new of on open play
  please resume s start the to
numbers: >-
  one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty
