"""A debrief in plain text: whole for a terminal or a file, and shorter for a chat."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from suspect_app.reports.charts import days, visits
from suspect_app.reports.figures import figures
from suspect_app.reports.table import printable
from suspect_app.reports.tags import Tag, margin
from suspect_app.reports.wording import day_name, fate, hours, labels, nothing_in, terms, turn_list
from suspect_core.moves.settings import Settings
from suspect_core.tools.debrief.build import Debrief
from suspect_core.tools.debrief.claims import Claim
from suspect_core.tools.debrief.label import QuestionType
from suspect_core.tools.debrief.remark import Remark

_WIDTH = 100
_MOST_LINES_IN_A_MESSAGE = 14  # of each section
_LEAD_IN = re.compile(r"^ *(?:- |\d+\. )?")


def as_text(debrief: Debrief) -> str:
    return _wrapped([*_heading(debrief), *_sections(debrief, _SECTIONS)])


def as_message(debrief: Debrief) -> str:
    """What can be read in a chat or heard, which breaks its own lines and shows the transcript."""
    # A dash is silent, so a figure that has no value would seem to have the next one's.
    heading = (line for line in _heading(debrief) if not line.endswith(": -"))
    lines = [*heading, *_sections(debrief, _IN_A_MESSAGE, _MOST_LINES_IN_A_MESSAGE)]
    return "\n".join(map(printable, lines))


def transcript_text(debrief: Debrief) -> str:
    return _wrapped(_transcript(debrief))


def _heading(debrief: Debrief) -> Iterator[str]:
    trainee = debrief.settings.label
    yield f"Debrief for {trainee}: {debrief.title}" if trainee else f"Debrief: {debrief.title}"
    yield f"{labels()['results'][debrief.result.value]}."
    yield from map(_pointed, debrief.verdict)
    if (played_on := terms(debrief.settings)) != terms(Settings()):
        yield f"{', '.join(played_on)}."
    yield ""
    yield from (f"{each.name}: {each.noted}" for each in figures(debrief.tally))


def _sections(debrief: Debrief, keys: Iterable[str], most: int | None = None) -> Iterator[str]:
    for key in keys:
        section = labels()["sections"][key]
        lines = list(_SECTIONS[key](debrief))
        if most and len(lines) > most:
            lines[most:] = [labels()["cut_short"]]
        if lines or "empty" in section:
            yield from ("", section["title"].upper(), *(lines or [nothing_in(key, debrief)]))


def _advice(debrief: Debrief) -> Iterator[str]:
    return _bullets(debrief.advice)


def _conduct(debrief: Debrief) -> Iterator[str]:
    return _bullets([*debrief.violations, *debrief.pressure])


def _doubts(debrief: Debrief) -> Iterator[str]:
    if debrief.doubts:
        yield labels()["sections"]["doubts"]["about"]
    yield from _bullets(debrief.doubts)


def _confessions(debrief: Debrief) -> Iterator[str]:
    for confession in debrief.confessions:
        reliability = labels()["reliabilities"][confession.reliability.value]
        yield f'- {reliability}. {confession.name}: "{confession.text}"'
        yield from (f"  {_pointed(remark)}" for remark in confession.remarks)


def _peace(debrief: Debrief) -> Iterator[str]:
    for each in debrief.peace:
        state = "Met" if each.met else "Missed" if each.counts else "Not counted"
        yield f"- {state}. {_pointed(each.remark)}"


def _questions(debrief: Debrief) -> Iterator[str]:
    turns = defaultdict(list)
    for question in debrief.questions:
        turns[question.type].append(question.turn)
    for kind in filter(turns.__contains__, QuestionType):
        name = labels()["questions"][kind.value]["name"]
        worth = "productive" if kind.productive else "unproductive"
        share = len(turns[kind]) / len(debrief.questions)
        yield f"- {name}, {worth}: {share:.0%} ({turn_list(turns[kind])})"


def _evidence(debrief: Debrief) -> Iterator[str]:
    return _bullets(
        [*(each.remark for each in debrief.disclosures), *debrief.exits, *debrief.unused]
    )


def _detecting(debrief: Debrief) -> Iterator[str]:
    return _bullets(debrief.detections)


def _lies(debrief: Debrief) -> Iterator[str]:
    for lie in debrief.lies:
        yield f'- {lie.name}, {turn_list(lie.turns)}: "{lie.text}" {_pointed(lie.remark)}'
        truth = " ".join(lie.truth)
        yield f'  The truth: "{truth}"' if truth else f"  {labels()['no_truth']}"


def _timeline(debrief: Debrief) -> Iterator[str]:
    for timeline in debrief.timelines:
        for day in days(timeline):
            yield f"{timeline.name}, {day_name(day.date)}"
            for row in day.rows:
                each = row.happening
                note = f" [{fate(each).lower()}]" if each.secret else ""
                yield f"- {hours(each.span)}: {each.text}{note}"
                for kind, turns in row.references.items():
                    yield f"    {labels()['references'][kind]} {turn_list(turns)}."
                yield from (f"    {_claim(claim)}" for claim in row.claims)


def _claim(claim: Claim) -> str:
    undone = f", taken back in turn {claim.retracted}" if claim.retracted else ""
    return f'{"Lied" if claim.lie else "Said"} in turn {claim.turn}{undone}: "{claim.text}"'


def _mood(debrief: Debrief) -> Iterator[str]:
    for visit in visits(debrief.transcript):
        moods = ", ".join(f"{mood.label} from turn {mood.first}" for mood in visit.moods)
        yield f"- {visit.label}: {moods}."


def _transcript(debrief: Debrief) -> Iterator[str]:
    notes, width = margin(debrief), len(str(debrief.transcript[-1].turn))
    for each in debrief.transcript:
        reply = "".join(f"[LIE: {p.text}]" if p.lie else p.text for p in each.reply)
        speaker = "" if each.narrated else f"{each.name}: "
        lines = f"{speaker}{reply}{_noted(notes.replies.get(each.turn))}".split("\n")
        if each.prompt:
            lines.insert(0, f"You: {each.prompt}{_noted(notes.prompts.get(each.turn))}")
        yield f"{each.turn:>{width}}. {lines[0]}"
        yield from (f"{'':>{width}}  {line}" for line in lines[1:])


def _noted(tags: list[Tag] | None) -> str:
    return f"  <{'; '.join(tag.text for tag in tags)}>" if tags else ""


def _bullets(remarks: Iterable[Remark]) -> Iterator[str]:
    return (f"- {_pointed(remark)}" for remark in remarks)


def _pointed(remark: Remark) -> str:
    return f"{remark.text} ({turn_list(remark.turns)})"


def _wrapped(lines: Iterable[str]) -> str:
    filled = []
    for line in map(printable, lines):
        hanging = len(line) - len(_LEAD_IN.sub("", line))
        filled.append(textwrap.fill(line, _WIDTH, subsequent_indent=" " * hanging))
    return "\n".join(filled) + "\n"


_SECTIONS: dict[str, Callable[[Debrief], Iterator[str]]] = {
    "advice": _advice,
    "conduct": _conduct,
    "doubts": _doubts,
    "confessions": _confessions,
    "peace": _peace,
    "questions": _questions,
    "evidence": _evidence,
    "detecting": _detecting,
    "lies": _lies,
    "timeline": _timeline,
    "mood": _mood,
    "transcript": _transcript,
}
_IN_A_MESSAGE = (
    "advice",
    "conduct",
    "doubts",
    "confessions",
    "peace",
    "questions",
    "evidence",
    "detecting",
    "lies",
)
