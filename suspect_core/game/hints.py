"""Points a player who is stuck to the next move, and no further."""

from __future__ import annotations

from suspect_core.game.advice import Goal, advise, culprits_goals
from suspect_core.game.ending import is_proved
from suspect_core.game.leads import is_findable
from suspect_core.moves.command import Command
from suspect_core.moves.record import Play
from suspect_core.moves.settings import Difficulty
from suspect_core.reply.played import Played, narrated
from suspect_core.speech.narration import tells
from suspect_core.state.state import State


def hint(state: State, command: Command) -> Played:
    advice = advise(state, _goals(state))
    if advice is None:
        return narrated(state, Play.HINT, tells("hint charge"))
    hard = state.settings.difficulty is Difficulty.HARD
    level = "hard" if hard else "hint"
    name = state.file.name(advice.suspect)
    text = tells(f"{level} {advice.aim.value}", words=advice.words, claim=advice.claim, name=name)
    if state.story.proven.exposed and is_proved(state, state.suspect):
        text = f"{tells('hint enough')} {text}"
    return narrated(state, Play.HINT, text, advised="" if hard else advice.words)


def _goals(state: State) -> list[Goal]:
    """Whoever is in the room comes first, so that a hint does not name the culprit.

    Once checks run short, they are kept for what wins the case. If nobody is guilty, every secret
    is pursued, or the lack of a hint would tell that.
    """
    everyone = [(key, e) for key, each in state.file.dossiers.items() for e in each.charges]
    goals, dossier = culprits_goals(state) or everyone, state.story.dossier
    needed = state.file.bearing_on(event for _, event in goals)
    if state.inquiry.checks_left > sum(is_findable(state, item) for item in needed):
        return [*((state.suspect, event) for event in dossier.charges), *goals]
    return goals
