"""Sets an interview up, and brings suspects into the room."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.affect.speaker import Line
from suspect_core.affect.temper import at_rest
from suspect_core.case.model import Case
from suspect_core.deception.cover import Cover
from suspect_core.deception.planner import first_cover
from suspect_core.game.names import suspect_named
from suspect_core.game.review import evidence_list
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act
from suspect_core.moves.record import Given, Play
from suspect_core.moves.settings import Mode, Settings
from suspect_core.reply.played import Played, narrated, recorded
from suspect_core.resources.packing import pack
from suspect_core.speech.narration import counted, tells
from suspect_core.speech.phrases import joined
from suspect_core.state.casefile import CaseFile, open_file
from suspect_core.state.state import Game, Inquiry, Seat, State
from suspect_core.state.variants import variant_for


def set_up(case: Case, settings: Settings) -> State:
    """Every cover is planned now, so that none depends on the order of questioning."""
    case = variant_for(case, settings.seed, settings.variant)
    file = open_file(case)
    first = suspect_named(settings.suspect, file) if settings.suspect else case.suspects[0].id
    if first is None:
        raise ValueError(f"There is no such suspect. The case has: {', '.join(file.dossiers)}.")
    honest = settings.mode is Mode.HONEST
    held = (item.id for item in file.case.evidence if item.held or settings.all_evidence)
    state = State(
        file,
        settings,
        Game(case.id, first, variant=case.variant),
        Inquiry(tuple(held), file.checks(settings.difficulty)),
        {
            key: pack(Cover(candid=True) if honest else first_cover(dossier, settings.seed))
            for key, dossier in file.dossiers.items()
        },
        {suspect.id: Seat(at_rest(suspect.persona)) for suspect in case.suspects},
    )
    return recorded(Given(Play.START), [narrated(state, Play.START, _briefing(state))])


def call_in(state: State, command: Command) -> Played:
    suspect = suspect_named(command.target or "", state.file)
    if suspect is None:
        return no_such_suspect(state, Play.SWITCH)
    name = state.file.name(suspect)
    if suspect == state.suspect:
        return narrated(state, Play.SWITCH, tells("here already", name=name))
    state = replace(state, game=replace(state.game, suspect=suspect))
    text = tells("comes back", name=name) if state.seat.mood.turn else _entrance(state)
    return narrated(state, Play.SWITCH, text)


def no_such_suspect(state: State, play: Play) -> Played:
    return narrated(state, play, tells("no such suspect", names=_names(state.file)), Act.UNKNOWN)


def _briefing(state: State) -> str:
    rules = [tells("rules", checks=counted(state.inquiry.checks_left, "check"))]
    others = [state.file.name(key) for key in state.seats if key != state.suspect]
    rules += [tells("rules for several", name=name) for name in others[:1]]
    evidence = evidence_list(state) if state.inquiry.held else ""
    parts = (state.case.briefing.text, evidence, " ".join(rules), _entrance(state))
    return "\n".join(filter(None, parts))


def _entrance(state: State) -> str:
    words, suspect = state.speaker.line(Line.OPENING), state.story.dossier.suspect
    if suspect.witness:
        words = suspect.persona.entrance or tells("witness words")
        return tells("witness enters", name=state.file.name(suspect.id), words=words)
    return tells("enters", name=state.file.name(state.suspect), words=words)


def _names(file: CaseFile) -> str:
    return joined([file.name(key) for key in file.dossiers])
