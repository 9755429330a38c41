"""All that he may answer from. It is built from the cover alone, so it cannot tell a secret."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from suspect_core.affect.speaker import Speaker
from suspect_core.case.model import Entity, Event
from suspect_core.case.persona import Voice
from suspect_core.case.world import World
from suspect_core.moves.context import Context
from suspect_core.moves.move import Act, Gist, Move, Said, Source, SpeechAct
from suspect_core.query.model import Answer, Focus, Query
from suspect_core.reader.fitness import LeadUp
from suspect_core.resources.shipped import shipped
from suspect_core.speech.draft import Draft
from suspect_core.speech.ground import Ground


@dataclass(frozen=True)
class Mind:
    world: World
    context: Context
    speaker: Speaker
    wording_seed: int
    crime: Event | None = None  # what he was brought in for, as far as he will know of it
    confessions: tuple[tuple[str, str], ...] = ()  # each event's id, and his words
    heard: str = ""  # the briefing, and the items that he was shown
    caught: bool = False  # he has had to take something back
    confessed: bool = False  # to the crime
    withdrawn: tuple[str, ...] = ()  # what he said that he did, and has taken back
    statements: tuple[tuple[str, str], ...] = ()  # an event that he saw, and the writer's words
    in_full: bool = False  # a denial must say what it denies, since several things were said
    lead_up: LeadUp | None = None  # None where he only weighs a statement, and need not reply
    ground: Ground = field(default_factory=Ground)

    @property
    def himself(self) -> Entity:
        return self.world.entities[self.world.suspect]

    def companions(self, event: Event) -> list[str]:
        """Who was with him, other than a victim, who neither helped him nor will vouch for him."""
        grave = self.crime is not None and event.id == self.crime.id
        victims = (event.themes or event.agents) if grave else ()
        return [key for key in self.world.company(event) if key not in victims]

    def draft(self, move: Move, answer: Answer) -> Draft:
        return Draft(move, answer, self.world, self.wording_seed, self.ground)

    def telling(self, *given: str) -> Draft:
        """A draft that agrees to nothing in the question. `given` are entities that it named."""
        move = Move(SpeechAct.QUESTION, "", gist=Gist(given=given))
        return self.draft(move, Answer(Query(Focus.ACCOUNT)))

    def line(self, key: str, **values: str) -> str:
        """A stock line in his voice. The guilty and the innocent have the same ones."""
        options = _lines(self.speaker.persona.voice)[self.staged(key) or key]
        texts = [option.format(**values) for option in options]
        return self.speaker.pick([text[:1].upper() + text[1:] for text in texts])

    def staged(self, *keys: str) -> str:
        """The first that has lines, if any. Those for how far he has given way come first."""
        stages = [".confessed"] * self.confessed + [".caught"] * self.caught
        wanted = (key + stage for stage in (*stages, "") for key in keys)
        return next((each for each in wanted if each in _lines(Voice.PLAIN)), "")

    def stance(self, key: str, act: Act = Act.ANSWER, **values: str) -> Said:
        return Said(self.line(key, **values), act, source=Source.STANCE)

    def inferred(self, key: str, **values: str) -> Said:
        return Said(self.line(key, **values), Act.ANSWER, source=Source.INFERENCE)

    def nothing(self, key: str, **values: str) -> Said:
        return Said(self.line(key, **values), Act.UNKNOWN, source=Source.NOTHING)


@cache
def _lines(voice: Voice) -> Mapping[str, list[str]]:
    own = dict(shipped(f"dialogue/lines/{voice.value}.yml"))
    return own if voice is Voice.PLAIN else {**_lines(Voice.PLAIN), **own}
