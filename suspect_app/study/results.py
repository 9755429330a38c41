"""A study's results as one row a participant."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timezone

from suspect_app.reports.access import for_host
from suspect_app.research.archive import Stored, UnreadableError, interviews_of, player_id
from suspect_app.research.export import names_in, scrubbed
from suspect_app.storage.roster import Participant, Roster
from suspect_app.storage.store import Store
from suspect_app.study.answers import Answer, score
from suspect_app.study.course import stage_of
from suspect_app.study.model import Kind, Question, Study
from suspect_core.tools.debrief.tally import Share

Row = dict[str, Answer | None]

_ABOUT = (
    *("player", "study", "condition", "place", "consented", "stage"),
    *("interview", "case", "variant", "mode", "difficulty", "persona", "seed", "outcome"),
)
# Of a closed interview. An open one's figures would pass for those of a quick or a poor player.
OF_PLAY = (
    *("charged", "won", "truth_found", "turns", "minutes"),
    *("lies_caught", "productive_questions", "violations"),
)
_NUMERIC = (Kind.RATING, Kind.NUMBER)


def columns(study: Study) -> list[str]:
    answers = [
        f"{when}_{name}"
        for when, questions in _questionnaires(study).items()
        for question in questions
        for name in dict.fromkeys([question.id, *(item.id for item in question.items)])
    ]
    return [*_ABOUT, *OF_PLAY, *answers, *changes(study)]


def scores(study: Study, when: str, kinds: Iterable[Kind] = _NUMERIC) -> dict[str, Question]:
    """The questions of those kinds in one questionnaire, by their columns."""
    return {
        f"{when}_{each.id}": each for each in _questionnaires(study)[when] if each.kind in kinds
    }


def changes(study: Study) -> dict[str, str]:
    """The ids of the questions that are asked twice on the same scale, by their columns."""
    earlier = {(each.id, each.kind, len(each.labels)) for each in study.before}
    return {
        f"change_{each.id}": each.id
        for each in scores(study, "after").values()
        if (each.id, each.kind, len(each.labels)) in earlier
    }


def rows(store: Store, study: Study, damaged: Callable[[UnreadableError], None]) -> list[Row]:
    """A damaged interview is reported, and costs its participant only the columns of play."""
    found = []
    for who in Roster(store).participants(study=study.id):
        stored = next(iter(interviews_of(store, who.sender)), None)
        row = dict.fromkeys(columns(study)) | _about(study, who, stored) | _answers(study, who)
        try:
            row |= _play(stored) if stored else {}
        except UnreadableError as error:
            damaged(error)
        found.append(row)
    return found


def anonymised(study: Study, row: Row) -> Row:
    """Without its clock time, and without the names and contacts in what was written freely."""
    free = scores(study, "before", [Kind.TEXT]) | scores(study, "after", [Kind.TEXT])
    texts = {column: str(row[column]) for column in free if row[column]}
    names = names_in(texts.values(), study.cases[str(row["case"])])
    return {**row, "consented": None, **{key: scrubbed(text, names) for key, text in texts.items()}}


def _questionnaires(study: Study) -> dict[str, Sequence[Question]]:
    return {"before": study.before, "after": study.after}


def _about(study: Study, who: Participant, stored: Stored | None) -> Row:
    condition = study.condition(who.condition)
    consented = datetime.fromtimestamp(who.consented, timezone.utc)
    return {
        "player": player_id(who.sender),
        "study": study.id,
        "condition": condition.id,
        "place": who.place + 1,
        "consented": consented.isoformat(timespec="seconds"),
        "stage": stage_of(study, who, stored.slots.get("game") if stored else None).value,
        "case": condition.case,
        "variant": condition.variant,
        "mode": condition.mode.value,
        "difficulty": condition.difficulty.value,
        "persona": condition.persona.name if condition.persona else None,
    }


def _answers(study: Study, who: Participant) -> Row:
    row: Row = {}
    given: Mapping[str, Mapping[str, Answer]] = {
        "before": who.before or {},
        "after": who.after or {},
    }
    for when, questions in _questionnaires(study).items():
        row |= {f"{when}_{item}": answer for item, answer in given[when].items()}
        row |= {f"{when}_{each.id}": score(each, given[when]) for each in questions}
    for column, name in changes(study).items():
        first, last = row[f"before_{name}"], row[f"after_{name}"]
        if first is not None and last is not None:
            row[column] = round(float(last) - float(first), 4)
    return row


def _play(stored: Stored) -> Row:
    row: Row = {"interview": stored.id, "variant": stored.variant, "seed": stored.settings.seed}
    debrief = for_host(stored)
    if debrief.ending is None:
        return row
    return row | {
        "outcome": debrief.ending.outcome.value,
        "charged": int(debrief.ending.charged is not None),
        "won": int(debrief.ending.won),
        "truth_found": debrief.ending.percent_found,
        "turns": stored.records[-1].number - 1,  # the limit does not count the charge either
        "minutes": round((stored.times[-1] - stored.times[0]).total_seconds() / 60, 2),
        "lies_caught": _percent(debrief.tally.caught),
        "productive_questions": _percent(debrief.tally.productive),
        "violations": debrief.tally.violations,
    }


def _percent(share: Share) -> float | None:
    return round(100 * share.count / share.total, 1) if share.total else None
