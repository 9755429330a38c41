"""The charge or the release, and how much of the truth was found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.affect.speaker import Line
from suspect_core.case.document import slug
from suspect_core.case.series import occasions_of, once_each
from suspect_core.deception.proof import proofs_of, weigh
from suspect_core.game.argument import CONFESSION, argument_in, says
from suspect_core.game.exits import binding
from suspect_core.game.grading import graded, summing_up
from suspect_core.game.names import suspect_named
from suspect_core.game.opening import no_such_suspect
from suspect_core.game.review import evidence_list
from suspect_core.game.solution import true_story
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act
from suspect_core.moves.record import Ending, Outcome, Play, Secret
from suspect_core.reply.played import Played, narrated
from suspect_core.speech.narration import as_outsider, counted, tells
from suspect_core.speech.phrases import number
from suspect_core.speech.sentences import narrate
from suspect_core.state.state import State

WINS = (Outcome.CONVICTED, Outcome.RIGHTLY_RELEASED)


def charge(state: State, command: Command) -> Played:
    charged = suspect_named(command.target, state.file) if command.target is not None else None
    if command.target is not None and charged is None:
        return no_such_suspect(state, Play.CHARGE)
    if command.doubtful:
        return narrated(state, Play.CHARGE, tells("say it plainly"), Act.CLARIFY)
    if command.freed and command.freed not in state.seats:
        return no_such_suspect(state, Play.CHARGE)
    if command.freed and len(state.seats) > 1:
        text = tells("waits outside", name=state.file.name(command.freed))
        return narrated(state, Play.CHARGE, text)
    argument = command.argument or argument_in(command.reading, state)
    held = {slug(key): key for key in (CONFESSION, *state.inquiry.held)}
    if any(slug(key) not in held for key in argument.evidence):
        text = tells("not held", held=evidence_list(state))
        return narrated(state, Play.CHARGE, text, Act.UNKNOWN)
    cited = tuple(dict.fromkeys(held[slug(key)] for key in argument.evidence))
    points = graded(state, charged, replace(argument, evidence=cited))
    state = replace(state, game=replace(state.game, suspect=charged or state.suspect))
    ending = replace(_ending(state, charged), points=points, story=true_story(state.file))
    state = replace(state, game=replace(state.game, outcome=ending.outcome))
    lines = [f"{_last_words(state, charged)} {ending.text}", *(epilogue(ending) if points else ())]
    return replace(narrated(state, Play.CHARGE, "\n".join(lines)), ending=ending)


def epilogue(ending: Ending) -> list[str]:
    """The grades of the case that was made, and the true story."""
    grades = " ".join((summing_up(ending.points), *(point.text for point in ending.points)))
    story = says("story", story=ending.story)
    return [grades] * bool(ending.points) + [story] * bool(ending.story)


def uncovered(state: State, suspect: str) -> frozenset[str]:
    """The secrets that he has confessed, or that the items in hand prove without him."""
    story = state.story_of(suspect)
    proofs = (*story.cover.proofs, *proofs_of(story.dossier, binding(state, state.held)))
    return story.proven.confessed | weigh(story.dossier, proofs).confessed


def brought_out(state: State, suspect: str) -> frozenset[str]:
    """Those uncovered, less any that the file proved from the start and he never admitted."""
    dossier, everything = state.file.dossiers[suspect], state.settings.all_evidence
    given = [item for item in state.case.evidence if (item.held or everything) and not item.exit]
    unearned = weigh(dossier, tuple(proofs_of(dossier, given))).confessed
    return state.story_of(suspect).proven.confessed | (uncovered(state, suspect) - unearned)


def is_proved(state: State, suspect: str) -> bool:
    """Whether a charge against him would stand."""
    dossier, found = state.file.dossiers[suspect], uncovered(state, suspect)
    return dossier.suspect.guilty and any(event.id in found for event in dossier.charges)


def _ending(state: State, charged: str | None) -> Ending:
    outcome = _outcome(state, charged)
    weighed = list(_secrets(state))
    found, total = sum(w for secret, w in weighed if secret.found), sum(w for _, w in weighed)
    percent = 100 * found // total if total else 100
    secrets = tuple(secret for secret, _ in weighed)
    admitted = outcome is Outcome.UNPROVEN and all(e.intent for e in state.story.dossier.charges)
    lines = [tells(outcome.value + " intent" * admitted, name=state.file.name(state.suspect))]
    if secrets:
        count = sum(secret.found for secret in secrets)
        lines += [
            tells("share", percent=percent, found=count, secrets=counted(len(secrets), "secret"))
        ]
    return Ending(outcome, outcome in WINS, charged, " ".join(lines), secrets, percent)


def _outcome(state: State, charged: str | None) -> Outcome:
    culprits = {suspect.id for suspect in state.case.suspects if suspect.guilty}
    if charged is None:
        return Outcome.WRONGLY_RELEASED if culprits else Outcome.RIGHTLY_RELEASED
    if charged not in culprits:
        return Outcome.WRONGLY_CHARGED
    return Outcome.CONVICTED if is_proved(state, charged) else Outcome.UNPROVEN


def _secrets(state: State) -> Iterator[tuple[Secret, int]]:
    """Each with its weight: the graver a secret, the greater its share of the truth."""
    for key, dossier in state.file.dossiers.items():
        world, found = as_outsider(dossier.truth, state.file.name(key)), brought_out(state, key)
        for event in once_each(dossier.secrets.events):
            every = occasions_of(event.series, dossier.secrets.events) if event.series else [event]
            told = [narrate(replace(event, reasons=()), world)]
            told += [tells("so many times", count=number(len(every)))] * (len(every) > 1)
            told += [tells("knowingly")] * bool(event.intent and event.incriminatory)
            out = any(each.id in found for each in every)
            yield Secret(" ".join(told), event.span, out), max(1, event.incriminatory)


def _last_words(state: State, charged: str | None) -> str:
    if charged is None and len(state.seats) > 1:
        return tells("all released")
    key, line = ("charged", Line.CHARGED) if charged else ("released", Line.RELEASED)
    return tells(key, name=state.file.name(state.suspect), words=state.speaker.line(line))
