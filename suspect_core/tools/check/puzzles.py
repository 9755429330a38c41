"""Finds the joint alibis, slips and exits that cannot work as the writer means them to."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Event, Evidence, Exit, Role, Slip, Suspect
from suspect_core.case.world import truth
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.parts import party
from suspect_core.deception.timeline import Timeline
from suspect_core.reply.asides import betrays
from suspect_core.tools.check.fault import Fault


def check_puzzles(case: Case) -> Iterator[Fault]:
    lies = {lie.id: lie for suspect in case.suspects for lie in suspect.cover}
    for event in (*case.events, *lies.values()):
        if message := _of_event(case, event, false=event.id in lies):
            yield Fault(Code.WEAK_PUZZLE, ("event", event.id), message)
    for suspect in case.suspects:
        yield from _second_stories(case, suspect)
    for item in case.evidence:
        found = (_of_slip(case, item.slip) if item.slip else "") or _of_exit(case, item, item.exit)
        if found:
            yield Fault(Code.WEAK_PUZZLE, ("evidence", item.id), found)


def _of_event(case: Case, event: Event, false: bool) -> str:
    tellers = [suspect for suspect in case.suspects if suspect.id in party(event)]
    if not event.shared:
        return "Only a shared event has particulars. Add 'shared: true'." * bool(event.particulars)
    if len(tellers) < 2:
        return "A shared event needs two suspects. Make another its 'agent', or remove 'shared'."
    if false and sum(lie.shared for lie in Timeline(tellers[0].cover).during(event.span)) > 1:
        return "Another joint alibi overlaps this one. Write it once, under either suspect."
    few = next((p for p in event.particulars if false and len(p.answers) < len(tellers)), None)
    if few:
        return f"Two liars would agree on '{few.asked[0]}'. Give it {len(tellers)} answers."
    return ""


def _second_stories(case: Case, suspect: Suspect) -> Iterator[Fault]:
    secrets = Dossier(case, suspect).secrets if suspect.fallback else Timeline(())
    for event in suspect.fallback:
        if not (secrets.during(event.span) or Timeline(suspect.cover).during(event.span)):
            message = f"'{suspect.id}' tells no lie at this time. Give it the time of a cover."
            yield Fault(Code.IDLE_COVER, ("event", event.id), message)


def _of_slip(case: Case, slip: Slip) -> str:
    if bare := next((text for text in slip.says if not betrays(slip, text)), None):
        return f"'{bare}' has none of the slip's 'words'. Add the word that gives it away."
    if not any(Role.ACTION in proof.roles for proof in case.briefing.establishes):
        return "No question is about the crime until the briefing establishes its 'action'."
    if silent := next((each.id for each in case.suspects if not each.asides), None):
        return f"'{silent}' has no 'asides', so whoever volunteers a remark stands out. Add some."
    if said := next((text for text in _said_freely(case, slip) if betrays(slip, text)), None):
        return f"'{said}' has a word of this slip, and would be taken for it. Reword it."
    known = (case.briefing.text, *(item.text for item in case.evidence if not item.slip))
    if not any(betrays(slip, text) for text in known):
        return "The player is never told this detail. Put it in the briefing, or in an item."
    return ""


def _said_freely(case: Case, slip: Slip) -> Iterator[str]:
    """A fact about the very thing is told only to a player who has named it."""
    for suspect in case.suspects:
        world = truth(case, suspect.id)
        open_events = (event for event in world.events if not event.incriminatory)
        yield from (e.details for e in (*open_events, *suspect.cover, *suspect.fallback))
        yield from (*suspect.asides, suspect.persona.entrance)
        for entity in (e for e in world.entities.values() if not betrays(slip, e.speech)):
            yield from (f.cover or f.text for f in entity.facts.values() if not f.secret)


def _of_exit(case: Case, item: Evidence, way: Exit | None) -> str:
    if way is None:
        return ""
    fact = truth(case, way.by).entities[way.about].facts.get(way.topic)
    if fact is None or fact.secret or fact.cover:
        return (
            f"'{way.by}' never tells the '{way.topic}' of '{way.about}', so cannot close the exit "
            f"of '{item.id}'. Put it in what they 'knows', with no cover."
        )
    return ""
