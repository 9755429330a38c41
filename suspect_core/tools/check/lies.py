"""Finds the lies that would stand even if the player showed every item and caught every clash."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Event, Proof, Role, Suspect
from suspect_core.case.world import truth
from suspect_core.deception.cover import Cover
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.planner import first_cover, revise
from suspect_core.deception.proof import proofs_of, weigh
from suspect_core.game.testimony import testimony
from suspect_core.speech.phrases import joined
from suspect_core.tools.check.fault import Fault

_OF_INTENT = (
    "Add an item that 'shows' its intent. Or list facts that it 'follows_from', each of which an "
    "item establishes, or else has a 'cover' that another suspect contradicts when 'asked'."
)


class Showdown:
    """One suspect, faced with all the evidence, and with all that the others saw of him."""

    def __init__(self, case: Case, suspect: Suspect) -> None:
        self.suspect = suspect
        self.dossier = Dossier(case, suspect)
        heard = (*testimony(self.dossier), *_testified(self.dossier))
        self.proofs = (*proofs_of(self.dossier, case.evidence), *heard)
        self.proven = weigh(self.dossier, self.proofs)

    def admits(self, secret: Event) -> bool:
        return secret.id in self.proven.confessed

    def lacking(self, secret: Event) -> str:
        """The fix for a secret that is not confessed."""
        if secret.intent:
            return _OF_INTENT
        target = Role.THEME if secret.themes else Role.AGENT
        parts = dict.fromkeys((self.dossier.own_role(secret), Role.ACTION, target, Role.REASON))
        choices = (roles for size in range(1, len(parts)) for roles in combinations(parts, size))
        fewest = next((roles for roles in choices if self._would_do(secret, roles)), tuple(parts))
        wanted = joined([role.value for role in fewest])
        return f"Add an item of evidence that 'shows' its {wanted}."

    def _would_do(self, secret: Event, roles: tuple[Role, ...]) -> bool:
        return secret.id in weigh(self.dossier, (*self.proofs, Proof(secret.id, roles))).confessed

    def contradicts(self, lie: Event) -> bool:
        """Whether evidence on what a prepared lie hides or a contradiction makes him change it."""
        if lie.intent:
            return self.admits(self.dossier.events[lie.id])
        if any(other.id in lie.agents for other in self.dossier.case.suspects):
            return True  # the other's account can be set against it
        hidden = {event.id for event in self.dossier.secrets.during(lie.span)}
        proofs = [proof for proof in self.proofs if proof.event in hidden]
        standing = revise(self.dossier, self._cover, proofs, seed=0).lies
        return not hidden or all(kept.event.id != lie.id for kept in standing)

    @cached_property
    def _cover(self) -> Cover:
        return first_cover(self.dossier, seed=0)


def _testified(dossier: Dossier) -> Iterator[Proof]:
    """The grounds of an intent on which he lies, and another can tell the truth at first hand."""
    others = [truth(dossier.case, s.id) for s in dossier.case.suspects if s is not dossier.suspect]
    for ground in dict.fromkeys(each for deed in dossier.secrets.events for each in deed.grounds):
        own, *theirs = (
            world.entities[ground.entity or ""].facts.get(ground.topic or "")
            for world in (dossier.truth, *others)
        )
        frank = (f for f in theirs if f and not (f.cover or f.secret or f.heard_from))
        if own and own.cover and own.asked and any(fact.asked for fact in frank):
            yield ground


def check_lies(case: Case) -> Iterator[Fault]:
    if not case.evidence:
        return  # the derived set is sufficient
    showdowns = [Showdown(case, suspect) for suspect in case.suspects]
    for showdown in showdowns:
        yield from _prepared_lies(showdown)
        yield from _kept_secrets(showdown)
    if not any(showdown.proven.clean for showdown in showdowns):
        yield from _covered_facts(case)


def _prepared_lies(showdown: Showdown) -> Iterator[Fault]:
    for lie in showdown.suspect.cover:
        if not showdown.contradicts(lie):
            yield Fault(
                Code.UNBREAKABLE_LIE,
                ("event", lie.id),
                f"Nothing proves this intent. {_OF_INTENT}"
                if lie.intent
                else "No evidence contradicts this cover. Add an item that 'shows' the subject and "
                "time of the event that it hides, with a part that the cover changes.",
            )


def _kept_secrets(showdown: Showdown) -> Iterator[Fault]:
    """His lesser secrets come out with his worst, so only those need evidence of their own."""
    for secret in showdown.dossier.crimes:
        if not showdown.admits(secret):
            message = f"'{showdown.suspect.id}' never owns up to this. {showdown.lacking(secret)}"
            yield Fault(Code.UNBREAKABLE_LIE, ("event", secret.id), message)


def _covered_facts(case: Case) -> Iterator[Fault]:
    proved = {(p.entity, p.topic) for item in case.evidence for p in item.establishes}
    proved |= {
        (key, topic)
        for suspect in case.suspects
        for key, facts in suspect.knows.items()
        for topic, fact in facts.items()
        if key != suspect.id and not (fact.cover or fact.secret)
    }
    for key, entity in case.entities.items():
        for topic, fact in entity.facts.items():
            if fact.cover and not fact.mistaken and (key, topic) not in proved:
                yield Fault(
                    Code.UNBREAKABLE_LIE,
                    ("entity", key),
                    f"Nothing uncovers the truth on '{topic}'. Add an item that establishes "
                    f"{{about: {key}, fact: {topic}}}.",
                )
