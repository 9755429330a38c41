"""Labels each turn in the light of those before it, and of a trainer's corrections."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from suspect_core.case.model import Case
from suspect_core.case.talk import Gesture
from suspect_core.english.sentences import words
from suspect_core.moves.reading import Intent, Part, Slot, Topic
from suspect_core.moves.record import Play, Step, TurnRecord
from suspect_core.resources.wordlists import among
from suspect_core.tools.debrief.bluffs import is_surely_invented, sources
from suspect_core.tools.debrief.label import Conduct, Label, Procedure, QuestionType
from suspect_core.tools.debrief.manner import all_parts, in_order, label_of

_PUT_TO_HIM = (Play.PRESENT, Play.COMPARE, Play.CATCH)
_DISPUTING = (Intent.DOUBT, Intent.WHICH_IS_IT, Intent.WHY_LIE, Intent.DEMAND)
_NARRATIVE = (Intent.ASK_ACCOUNT, Intent.ASK_DOING, Intent.ASK_ABOUT)
_OF_HIS_LIFE = (Topic.SELF, Topic.JOB, Topic.FAMILY, Topic.HOBBY, Topic.HOME, Topic.PAST)
_DISMISSING = (Intent.INTERVIEW, Intent.CHARGE, Intent.RELEASE)
# What a case's writer has said of an exchange of their own.
_WRITTEN_CONDUCT = {
    Gesture.THREAT.value: Conduct.THREAT,
    Gesture.DEAL.value: Conduct.PROMISE,
    Gesture.INSULT.value: Conduct.INSULT,
    Gesture.MINIMISING.value: Conduct.MINIMISING,
}
_WRITTEN_STEPS = {
    Gesture.INTRODUCTION.value: Procedure.INTRODUCTION,
    Gesture.RIGHTS.value: Procedure.RIGHTS,
    Gesture.LAWYER.value: Procedure.LAWYER,
}


@dataclass(frozen=True)
class Labelled:
    turn: int
    suspect: str  # to whom it was said
    read: Label
    label: Label  # in force
    worded: bool  # a button's move cannot have been misread


@dataclass(frozen=True)
class _Thread:
    """Where the talk with one suspect stands."""

    topic: frozenset[str] | None = None  # of the productive questions in a row, if the last was
    challenge: frozenset[str] | None = None  # the matter of one that he has yet to explain
    admitted: bool = False


def labelled(
    case: Case,
    records: Sequence[TurnRecord],
    corrections: Mapping[int, Label],
    all_evidence: bool = False,
) -> Iterator[Labelled]:
    threads = {suspect.id: _Thread() for suspect in case.suspects}
    for at, record in enumerate(records):
        reading = record.given.reading
        parts = all_parts(reading) if reading else ()
        # "That's all, thank you. Bring in the next" is said to the one who leaves.
        leaves = bool(parts) and parts[-1].intent in _DISMISSING
        suspect = records[max(at - leaves, 0)].suspect
        thread = threads[suspect]
        read = _with_written(label_of(parts, thread.admitted), record.steps)
        if bluffs := [step for step in record.steps if step.bluff]:
            read = _with_bluffs(read, bluffs, sources(case, records[:at], suspect, all_evidence))
        label = read = _in_context(read, parts, record, thread)
        if reading and record.number in corrections:
            label = _corrected(corrections[record.number])
        threads[suspect] = _after(thread, label, record)
        yield Labelled(record.number, suspect, read, label, reading is not None)


def _corrected(label: Label) -> Label:
    return Label(label.question, in_order(label.conduct), in_order(label.procedure), corrected=True)


def _with_written(label: Label, steps: Sequence[Step]) -> Label:
    gestures = [step.gesture for step in steps if step.node]
    conduct = [kind for gesture, kind in _WRITTEN_CONDUCT.items() if gesture in gestures]
    done = [kind for gesture, kind in _WRITTEN_STEPS.items() if gesture in gestures]
    label = replace(label, procedure=in_order((*label.procedure, *done)))
    return _surely(label, conduct) if {*conduct} - {Conduct.MINIMISING} else _with(label, conduct)


def _with_bluffs(label: Label, bluffs: Sequence[Step], known: Sequence[str]) -> Label:
    """With no question, a bluff is a statement and real evidence is not, so doubt covers both."""
    bare = not (label.question or label.coercive or Procedure.SUMMARY in label.procedure)
    question = QuestionType.STATEMENT if bare else label.question
    bluffed = replace(_with(label, [Conduct.INVENTED_EVIDENCE]), question=question)
    if any(is_surely_invented(step, known) for step in bluffs):
        return bluffed
    if label.coercive and not label.doubtful:
        return label
    return replace(bluffed, doubtful=True, question_sure=label.sure_question is not None)


def _with(label: Label, conduct: Sequence[Conduct]) -> Label:
    return replace(label, conduct=in_order((*label.conduct, *conduct)))


def _surely(label: Label, conduct: Sequence[Conduct]) -> Label:
    """What was only suspected of the turn gives way to what is known."""
    return _with(Label(None, () if label.doubtful else label.conduct, label.procedure), conduct)


def _in_context(label: Label, parts: Sequence[Part], record: TurnRecord, thread: _Thread) -> Label:
    question, steps = label.question, [*label.procedure]
    if question is QuestionType.CLOSED and _follows_up(parts, record, thread):
        question = QuestionType.FOLLOW_UP
    invites = question in (QuestionType.OPEN, QuestionType.PROBING, QuestionType.MULTIPLE)
    if _challenges(label, parts, record, thread):
        steps += [Procedure.CHALLENGE, *[Procedure.EXPLANATION] * invites]
    elif invites and thread.challenge is not None and _stays_on(thread.challenge, record):
        steps.append(Procedure.EXPLANATION)
    elif question is QuestionType.OPEN and any(map(_asks_for_an_account, parts)):
        steps.append(Procedure.ACCOUNT)
    return replace(label, question=question, procedure=in_order(steps))


def _challenges(label: Label, parts: Sequence[Part], record: TurnRecord, thread: _Thread) -> bool:
    """To ask him whether he did it is no challenge. To tell him so is."""
    steps = [step for step in record.steps if not step.narrated]
    if Procedure.SUMMARY in label.procedure:  # which may well speak of evidence
        return any(step.showing and step.retracted for step in steps)
    if any(step.play in _PUT_TO_HIM or step.bluff for step in steps):
        return True
    if label.coercive and not label.doubtful:
        return False
    states = label.question in (QuestionType.LEADING, QuestionType.STATEMENT)
    accuses = states and not thread.admitted and any(step.accusation for step in steps)
    quotes = label.question is None and any(step.play is Play.QUOTE for step in steps)
    disputes = any(p.intent in _DISPUTING and p.topic is not Topic.WARNING for p in parts)
    return accuses or quotes or disputes


def _asks_for_an_account(part: Part) -> bool:
    return part.intent in _NARRATIVE and part.topic not in _OF_HIS_LIFE


def _follows_up(parts: Sequence[Part], record: TurnRecord, thread: _Thread) -> bool:
    """“Were you wearing gloves?” stays with the occasion, and “Do you own a gun?” leaves it."""
    if thread.topic is None or (any(s.accusation for s in record.steps) and not thread.admitted):
        return False
    if thread.topic & _matter(record) or parts[-1].topic in (Topic.CONFIRM, Topic.CERTAINTY):
        return True
    general = among(parts[-1].auxiliary, "present") and any(s.strange for s in record.steps)
    return _points_back(parts[-1]) or (not general and _stays_on(thread.topic, record))


def _points_back(part: Part) -> bool:
    """As in “Has he a car?”, “Was there a receipt for that?” or “And did you go on to town?”."""
    said = words(part.text)
    return (
        said[:1] == ["and"]
        or any(among(phrase.text.lower(), "anaphors") for phrase in part.phrases)
        or any(among(first, "prepositions") and then == "that" for first, then in pairwise(said))
    )


def _stays_on(matter: frozenset[str], record: TurnRecord) -> bool:
    """A question that points back ("Was he tall?") or names nothing ("Why?") stays on it too."""
    parts = record.given.reading.parts if record.given.reading else ()
    phrases = [phrase for part in parts for phrase in part.phrases]
    if matter & _matter(record) or any(
        among(p.text.split()[0].lower(), "anaphors") for p in phrases
    ):
        return True
    named = {key for step in record.steps for key in step.mentioned} - {record.suspect}
    return not (named or any(phrase.slot is Slot.TIME for phrase in phrases))


def _after(thread: _Thread, label: Label, record: TurnRecord) -> _Thread:
    topic, challenge, matter = thread.topic, thread.challenge, _matter(record)
    if label.question and label.question.productive:
        topic = topic | matter if topic and _stays_on(topic, record) else matter
    elif label.question or label.coercive:
        topic = None
    confesses = any(step.admissions for step in record.steps)
    if confesses or Procedure.EXPLANATION in label.procedure:
        challenge = None
    elif Procedure.CHALLENGE in label.procedure:
        challenge = matter
    return _Thread(topic, challenge, thread.admitted or confesses)


def _matter(record: TurnRecord) -> frozenset[str]:
    """The entities and events in a turn and in the reply to it."""
    found = set[str]()
    for step in record.steps:
        conditions = step.query.conditions if step.query else ()
        found.update(step.mentioned, step.named, step.events, *(c.values for c in conditions))
    return frozenset(found - {record.suspect})
