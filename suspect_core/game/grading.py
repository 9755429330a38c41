"""Grades the case that the player makes with a charge or a release."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.case.model import Evidence
from suspect_core.deception.proof import proofs_of, weigh
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import words
from suspect_core.game.argument import CONFESSION, says
from suspect_core.game.exits import binding
from suspect_core.game.likeness import gives, gives_kind, hedges, telling
from suspect_core.game.solution import deeds, means, motives
from suspect_core.moves.argument import Argument, Aspect, Mark, Point
from suspect_core.reply.asides import betrays, slips
from suspect_core.resources.wordlists import table
from suspect_core.speech.narration import item_name
from suspect_core.speech.phrases import joined
from suspect_core.state.casefile import CaseFile
from suspect_core.state.state import State


def graded(state: State, charged: str | None, argument: Argument) -> tuple[Point, ...]:
    """Empty for a bare charge. What the case has no answer to is not graded."""
    file = state.file
    points = (
        *_point(Aspect.HOW, argument.how, argument.rest, means(file), file),
        *_point(Aspect.WHY, argument.why, argument.rest, motives(file), file),
        *_on_evidence(state, charged, argument.evidence),
    )
    said = telling(" ".join((argument.how, argument.why, *argument.rest)), file)
    picked = argument != Argument() and not argument.rest
    made = picked or argument.evidence or said - stems(table("motives")["offences"])
    return points if made else ()


def summing_up(points: Sequence[Point]) -> str:
    made = sum(point.mark is Mark.RIGHT for point in points)
    return says("score", made=made, points=len(points))


def _point(
    aspect: Aspect, said: str, rest: Sequence[str], answers: Sequence[str], file: CaseFile
) -> Iterator[Point]:
    if not answers:
        return
    texts = [text for text in (said, *rest) if aspect is Aspect.HOW or not hedges(text)]
    right = any(gives(text, answers, file) for text in texts) or (
        aspect is Aspect.WHY and any(gives_kind(text, answers, file) for text in texts)
    )
    mark = Mark.RIGHT if right else Mark.WRONG if said.strip() else Mark.MISSING
    answer = answers[0].rstrip(".")
    if not {"i", "me", "my"}.isdisjoint(word.partition("'")[0] for word in words(answer)):
        answer = says("own words", answer=answer)
    yield Point(aspect, mark, says(f"{aspect.value} {mark.value}", answer=answer))


def _on_evidence(state: State, charged: str | None, cited: Sequence[str]) -> Iterator[Point]:
    """To cite the whole file is to make no choice, so half must be to the point."""
    relevant = _relevant(state, charged)
    if not relevant and not cited:
        return
    items = [state.file.items[key] for key in cited if key in state.file.items]
    idle = [item for item in items if item not in relevant]
    if not cited:
        mark, key = Mark.MISSING, "missing"
    elif _suffices(state, charged, cited, [item for item in items if item in relevant]):
        padded = len(idle) > len(cited) / 2
        mark, key = (Mark.PARTLY, "padded") if padded else (Mark.RIGHT, "right")
    else:
        mark, key = (Mark.PARTLY, "short") if len(idle) < len(items) else (Mark.WRONG, "wrong")
    lines = [says(f"evidence {key} {'charge' if charged else 'release'}")]
    if idle and mark is not Mark.WRONG:
        lines.append(says("beside the point", items=joined([item_name(i) for i in idle])))
    yield Point(Aspect.EVIDENCE, mark, " ".join(lines))


def _suffices(
    state: State, charged: str | None, cited: Sequence[str], items: Sequence[Evidence]
) -> bool:
    if charged is None:
        return bool(items)
    story = state.story_of(charged)
    dossier = story.dossier
    # What another's word has forced him to admit is no item, so it need not be cited.
    cited_or_not = set(proofs_of(dossier, state.held))
    admitted = [proof for proof in story.cover.proofs if proof not in cited_or_not]
    proofs = (*proofs_of(dossier, binding(state, items)), *admitted * bool(items))
    proved = weigh(dossier, proofs).confessed
    if CONFESSION in cited:
        proved |= story.proven.confessed
    return dossier.suspect.guilty and any(event.id in proved for event in dossier.charges)


def _relevant(state: State, charged: str | None) -> list[Evidence]:
    """What bears on the culprit's secrets or, if there is none, on the deed and its time."""
    file = state.file
    if charged is None:
        if any(suspect.guilty for suspect in file.case.suspects):
            return []
        spans = [deed.span for deed in deeds(file)]
        return file.bearing_on(e for e in file.case.events if any(map(e.span.overlaps, spans)))
    dossier = file.dossiers[charged]
    if not dossier.suspect.guilty:
        return []
    personal = (i for i in file.case.evidence if any(p.entity == charged for p in i.establishes))
    # A slip rests on whatever told the player the detail that was kept back.
    kept = (i for i in file.case.evidence if any(betrays(s, i.text) for _, s in slips(state)))
    return [*file.bearing_on(dossier.secrets.events), *personal, *kept]
