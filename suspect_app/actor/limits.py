"""How long a turn waits for an actor, in seconds."""

from suspect_app.gate.limits import TURN_SECONDS

USUAL_WAIT = 10
LONGEST_WAIT = TURN_SECONDS - 5  # on a server, where the turn holds the game's lock
TO_FINISH = 1.5  # kept back before a turn's deadline, to check the line and return it
