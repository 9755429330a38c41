"""Takes out of the writer's prose each sentence that tells more of a secret than is known."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from suspect_core.case.model import Event, Role
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.parts import EVERY_ROLE, cast
from suspect_core.deception.proof import Proven
from suspect_core.deception.slips import Setting, Slip, slips_of


class Tact:
    def __init__(self, dossier: Dossier, proven: Proven, witnessed: Collection[str]) -> None:
        """`witnessed` holds the ids of the deeds of others that he is willing to tell."""
        self._dossier, self._proven, self._witnessed = dossier, proven, witnessed
        self._slips = slips_of(dossier)

    def withheld(self, text: str, setting: Setting) -> Iterator[tuple[str, Event]]:
        """The sentences that he may not say, each with a secret that it tells."""
        for sentence, slips in self._slips.read(text, setting):
            if slip := next((slip for slip in slips if not self._is_known(slip)), None):
                yield sentence, slip.secret

    def sayable(self, text: str, setting: Setting) -> str:
        withheld = dict(self.withheld(text, setting))
        if not withheld:
            return text
        return " ".join(said for said, _ in self._slips.read(text, setting) if said not in withheld)

    def event(self, event: Event, excuses: str | None = None) -> Event:
        """`excuses` is the id of the secret that the event explains away, if it does."""
        if not (event.details or event.reasons or event.names):
            return event
        setting, purpose = self.of_event(event), self.of_reason(event)
        kept = (why for why in event.reasons if self.sayable(why, purpose) == why)
        return replace(
            event,
            details=self.sayable(event.details, setting),
            reasons=event.reasons if self.owns_purpose(excuses or event.id) else tuple(kept),
            names=tuple(name for name in event.names if self.sayable(name, Setting()) == name),
        )

    def owns_purpose(self, secret: str) -> bool:
        """Whether the purpose of a secret has been proved or confessed."""
        return Role.REASON in self._proven.pinned.get(secret, ())

    def of_event(self, event: Event) -> Setting:
        return Setting(nearby=cast(event, EVERY_ROLE - {Role.PLACE}))

    def of_reason(self, event: Event) -> Setting:
        """In "to poison it" the doer goes without saying."""
        return replace(self.of_event(event), about=cast(event, {Role.SUBJECT}))

    def of_fact(self, key: str, topic: str) -> Setting:
        suspect = self._dossier.suspect
        return Setting((key,), shared=key != suspect.id and topic not in suspect.knows.get(key, ()))

    def _is_known(self, slip: Slip) -> bool:
        """What is proved of him and what is reported of a deed do not add up by themselves."""
        secret, proven, dossier = slip.secret, self._proven, self._dossier
        frank = secret.id not in dossier.secret_ids and dossier.truth.attends(secret)
        if frank or secret.id in self._witnessed:
            return slip.within(EVERY_ROLE)
        shown = (*proven.shown.get(secret.id, ()), proven.reported.get(secret.id, ()))
        return any(map(slip.within, (proven.pinned.get(secret.id, ()), *shown)))
