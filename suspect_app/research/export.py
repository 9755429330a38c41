"""Stored interviews as one flat row a turn, for statistics."""

from __future__ import annotations

import calendar
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from suspect_app.research.archive import Stored
from suspect_core.case.model import Case
from suspect_core.moves.record import Author, TurnRecord
from suspect_core.tools.debrief.transcript import prompt

_CONTACT = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://\S+|\+?\(?\d(?:[ ()-]{0,2}\d){6,}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: \d\d?)?|\d\d?-\d\d?-\d{4}(?: \d\d?)?")
_RANK = "detective|inspector|sergeant|constable|officer|agent|lieutenant|chief|dci|di|ds|dc|pc"
# Any word is a name after "my name is"; after a rank or "I'm", only one with a capital.
_INTRODUCED = re.compile(
    rf"\b(?i:my name(?: is|['’]s)|call me) (?i:(?:{_RANK}) )*(\w[\w'’-]*(?: [A-Z][\w'’-]+)*)"
    rf"|\b(?i:i am|i['’]m|this is|{_RANK}) (?i:(?:{_RANK}) )*([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)*)"
    rf"|\b(?i:i am|i['’]?m|this is) (?i:(?:{_RANK}) )+(\w[\w'’-]+)"
)


@dataclass(frozen=True)
class Turn:
    interview: str
    player: str
    label: str | None
    case: str
    mode: str
    difficulty: str
    seed: int
    turn: int
    time: str | None  # ISO 8601, in UTC
    seconds: float  # since the interview began
    suspect: str
    move: str  # several in one turn are joined with "+", here and in the next two
    form: str
    strategy: str
    question: str
    reply: str
    act: str
    lie: bool
    mood: str
    pleasure: float
    arousal: float
    dominance: float
    rapport: float
    outcome: str | None  # on the last turn of a finished interview
    all_evidence: bool
    intent: str | None  # of the main part of a message in words, and how sure the reader was
    confidence: float | None
    source: str  # of his answers, joined with "+"
    variant: str | None
    author: str  # of the reply's words
    script: str | None  # the core's words, where the actor's were spoken
    actor_fault: str | None  # why the actor's were not
    study: str | None
    condition: str | None


def turns(stored: Stored) -> list[Turn]:
    return [_turn(stored, index, record) for index, record in enumerate(stored.records)]


def _turn(stored: Stored, index: int, record: TurnRecord) -> Turn:
    settings, feeling, time = stored.settings, record.feeling, stored.times[index]
    reading = record.given.reading
    main = reading.main if reading and reading.parts else None
    return Turn(
        interview=stored.id,
        player=stored.player,
        label=settings.label,
        case=stored.case,
        mode=settings.mode.value,
        difficulty=settings.difficulty.value,
        seed=settings.seed,
        turn=record.number,
        time=time.isoformat(timespec="seconds"),
        seconds=round((time - stored.times[0]).total_seconds(), 1),
        suspect=record.suspect,
        move=_joined(step.play.value for step in record.steps),
        form=_joined(step.form.value for step in record.steps if step.form),
        strategy=_joined(step.thought.strategy.value for step in record.steps),
        question=prompt(record.given),
        reply=record.reply,
        act=record.act.value,
        lie=any(step.lie for step in record.steps),
        mood=feeling.word,
        pleasure=round(feeling.pleasure, 3),
        arousal=round(feeling.arousal, 3),
        dominance=round(feeling.dominance, 3),
        rapport=round(feeling.rapport, 3),
        outcome=record.ending.outcome.value if record.ending else None,
        all_evidence=settings.all_evidence,
        intent=main.intent.value if main else None,
        confidence=main.confidence if main else None,
        source=_joined(step.source.value for step in record.steps if step.source),
        variant=stored.variant,
        author=record.author.value,
        script=record.script if record.author is Author.ACTOR else None,
        actor_fault=record.take.fault.value if record.take and record.take.fault else None,
        study=stored.participant.study if stored.participant else None,
        condition=stored.condition,
    )


def _joined(words: Iterable[str]) -> str:
    return "+".join(dict.fromkeys(words))


@dataclass
class Anonymiser:
    """Numbers the players, and takes out their labels, clock times, names and contacts."""

    _players: dict[str, str] = field(default_factory=dict)

    def turns(self, stored: Stored) -> list[Turn]:
        player = stored.player  # a participant's is a pseudonym, and joins the study's tables
        if stored.participant is None:
            player = self._players.setdefault(stored.sender, f"P{len(self._players) + 1}")
        rows = turns(stored)
        said = (row.question for row in rows)
        names = names_in(said, stored.load().case, stored.settings.label or "")
        return [
            replace(
                row,
                interview=f"{player}-{stored.number}",
                player=player,
                label=None,
                time=None,
                question=scrubbed(row.question, names),
                reply=scrubbed(row.reply, names),
                script=row.script and scrubbed(row.script, names),
            )
            for row in rows
        ]


def names_in(texts: Iterable[str], case: Case, label: str = "") -> set[str]:
    """The words of the label and of any self-introduction, but for those of the case itself."""
    given = [name for text in texts for found in _INTRODUCED.findall(text) for name in found]
    own = _words(" ".join([label, *given]))
    named = [f"{entity.name} {entity.speech}" for entity in case.entities.values()]
    public = _words(" ".join([*named, *calendar.day_name, *calendar.month_name]))
    # A lone letter or a small number identifies nobody, and would be cut out of times and dates.
    return {word for word in own - public if len(word) > (2 if word.isdigit() else 1)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def scrubbed(text: str, names: set[str]) -> str:
    text = _CONTACT.sub(lambda found: found[0] if _DATE.fullmatch(found[0]) else "[contact]", text)
    return re.sub(r"\w+", lambda word: "[name]" if word[0].casefold() in names else word[0], text)
