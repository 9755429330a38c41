"""One game from the opening to the charge: the way in for every channel and for other programs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from suspect_core.actor.performance import performed, retaken
from suspect_core.actor.prompt import Actor
from suspect_core.case.document import slug
from suspect_core.case.model import Case, Event
from suspect_core.case.world import World
from suspect_core.game.display import exhibits, view_of
from suspect_core.game.ending import brought_out
from suspect_core.game.opening import set_up
from suspect_core.interview.turn import take_turn
from suspect_core.moves.argument import Argument
from suspect_core.moves.reading import Reading
from suspect_core.moves.record import Given, Play, Take
from suspect_core.moves.settings import Difficulty, Mode, Settings
from suspect_core.moves.view import Reply, View
from suspect_core.reader.read import read
from suspect_core.state.state import State, StateError, load, save


class Interview:
    """The same case, settings and moves always give the same replies.

    interview = Interview(load_case("stories/painting.yml"), seed=7)
    print(interview.opening.text)
    print(interview.say("Where were you on Wednesday at 4:15 am?").text)
    print(interview.say("Check that.").text)
    """

    def __init__(
        self,
        case: Case,
        *,
        mode: Mode | str = Mode.LYING,
        seed: int = 0,
        difficulty: Difficulty | str = Difficulty.NORMAL,
        all_evidence: bool = False,
        suspect: str | None = None,
        label: str | None = None,
        variant: str | None = None,
        actor: Actor | None = None,
    ) -> None:
        """Raises ValueError for a mode, difficulty, suspect or variant that does not exist."""
        settings = Settings(
            Mode(mode), seed, Difficulty(difficulty), all_evidence, suspect, label, variant
        )
        self._state, self._actor = set_up(case, settings), actor

    @classmethod
    def load(cls, slots: Mapping[str, Any], *, actor: Actor | None = None) -> Interview:
        """Resumes from what `save` returned, in this or an earlier release. Raises StateError."""
        interview = cls.__new__(cls)
        interview._state, interview._actor = load(slots), actor
        return interview

    def save(self) -> dict[str, Any]:
        """JSON values by slot. They include the solution, so keep them from players."""
        return save(self._state)

    @property
    def case(self) -> Case:
        """As it was when the interview began: one variant, with any derived evidence."""
        return self._state.case

    @property
    def settings(self) -> Settings:
        return self._state.settings

    @property
    def opening(self) -> Reply:
        """The briefing and the suspect's first words."""
        state = self._state
        return _reply(set_up(state.case, state.settings) if state.game.turn else state, True)

    def say(self, words: str | Reading) -> Reply:
        """A question, a remark, or any move of the game in plain words."""
        if isinstance(words, str):
            words = read(words.encode(errors="replace").decode())  # no lone surrogates
        return self.play(Given(Play.SAY, words))

    def present(self, evidence: str) -> Reply:
        return self.play(Given(Play.PRESENT, target=evidence))

    def check(self, claim: str) -> Reply:
        return self.play(Given(Play.CHECK, target=claim))

    def compare(self, one: str, other: str) -> Reply:
        """Sets two claims, or a claim and an item, against each other. Both are ids."""
        return self.play(Given(Play.COMPARE, target=f"{slug(one)} {slug(other)}"))

    def catch(self, words: str) -> Reply:
        """Tells him that he was never told the thing that the words name."""
        return self.play(Given(Play.CATCH, target=words))

    def switch(self, suspect: str) -> Reply:
        return self.play(Given(Play.SWITCH, target=suspect))

    def charge(
        self, suspect: str | None, *, how: str = "", why: str = "", evidence: Iterable[str] = ()
    ) -> Reply:
        """Ends the game. None lets everyone go. The ending grades any case that is made."""
        cited = (evidence,) if isinstance(evidence, str) else tuple(evidence)
        argument = Argument(how, why, cited) if how or why or cited else None
        return self.play(Given(Play.CHARGE, target=suspect, argument=argument))

    def hint(self) -> Reply:
        return self.play(Given(Play.HINT))

    def play(self, given: Given) -> Reply:
        state = take_turn(self._state, given)
        return self._moved_to(performed(self._state, state, self._actor) if self._actor else state)

    def replay(self, given: Given, take: Take | None) -> Reply:
        """Makes a recorded move again, with the line that was spoken then. No actor is asked."""
        return self._moved_to(retaken(take_turn(self._state, given), take))

    def _moved_to(self, state: State) -> Reply:
        before, self._state = self._state, state
        return _reply(state, before.inquiry.held != state.inquiry.held)

    def view(self) -> View:
        """All that a player may see."""
        return view_of(self._state)

    def truth(self, suspect: str) -> World:
        return self._state.file.dossiers[suspect].truth

    def cover(self, suspect: str) -> World:
        """The story that the suspect now tells."""
        return self._state.story_of(suspect).world

    def secrets(self, suspect: str) -> tuple[Event, ...]:
        return self._state.file.dossiers[suspect].secrets.events

    def confessed(self, suspect: str) -> frozenset[str]:
        """The ids of the secrets that the suspect no longer hides."""
        return self._state.story_of(suspect).proven.confessed

    def uncovered(self, suspect: str) -> frozenset[str]:
        """The ids of the secrets that were admitted, or proved by evidence found in play."""
        return brought_out(self._state, suspect)


def _reply(state: State, with_evidence: bool) -> Reply:
    record = state.last_turn
    if record is None:
        raise StateError("The stored interview has lost its last turn.")
    return Reply(record.reply, record.act, exhibits(state) if with_evidence else None, record)
