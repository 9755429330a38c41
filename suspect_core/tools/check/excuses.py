"""Finds the excuses that a suspect would never give, or that would give him away."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Excuse, Role
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.excuses import scripted
from suspect_core.deception.lore import is_crime
from suspect_core.deception.proof import proofs_of
from suspect_core.game.testimony import testimony
from suspect_core.tools.check.fault import Fault


def check_excuses(case: Case) -> Iterator[Fault]:
    for suspect in (suspect for suspect in case.suspects if suspect.excuses):
        dossier = Dossier(case, suspect)
        for number, excuse in enumerate(suspect.excuses):
            where = ("excuse", f"{suspect.id}/{number}")
            if is_crime(excuse.action):
                message = f"To '{excuse.action}' is no excuse. Give an innocent 'action'."
                yield Fault(Code.LEAK, where, message)
            elif fault := _idle(dossier, excuse):
                yield Fault(Code.UNUSED, where, f"This excuse is never given: {fault}")


def _idle(dossier: Dossier, excuse: Excuse) -> str:
    him, secret = dossier.suspect.id, dossier.events[excuse.event]
    if secret.id not in dossier.secret_ids:
        return f"'{secret.id}' is no secret of '{him}'. Name an event that they hide."
    proofs = (*proofs_of(dossier, dossier.case.evidence), *testimony(dossier))
    shown = {role for proof in proofs if proof.event == secret.id for role in proof.roles}
    own = dossier.own_role(secret)
    if dossier.case.evidence and own not in shown:
        return f"no item ties '{him}' to '{secret.id}'. Add one that 'shows' its {own.value}."
    least = (frozenset({own}), frozenset({own, Role.ACTION}))
    if not any(scripted(dossier, excuse, pinned) for pinned in least):
        return "nobody denies a journey that is proved. Leave out 'action', and give a 'reason'."
    return ""
