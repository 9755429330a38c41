"""Before he gives a stock line or pleads ignorance, he looks for something that fits better."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.prose import OWN_VIEWS
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Topic
from suspect_core.reader.fitness import Offer, fitness
from suspect_core.resources.wordlists import words

GOOD_ENOUGH = 0.55  # a first reply that fits so well is spoken at once
EDGE = 0.05  # by which another must fit better
# The chooser is not sure enough to overrule a fact, nor to swap one shrug or event for another.
_REPLACED = (Source.STANCE, Source.NOTHING)
_REPLACING = (Source.PROSE, Source.INFERENCE, Source.MADE_UP, Source.STANCE)
_SETTLED = (Topic.NAME, *OWN_VIEWS)  # the stock lines on these are surer than the chooser


def chosen(offers: Iterator[Said], question: Question, mind: Mind) -> Said:
    """The later offers are only made if the first is in doubt."""
    first, lead_up = next(offers), mind.lead_up
    if lead_up is None or _stands(first, question, mind) or _is_outside_the_case(question, mind):
        return first

    def fit(said: Said) -> float:
        offer = Offer(said.text, said.source.value, said is first, mind.confessed)
        return fitness(lead_up, question.part.text, offer)

    if fit(first) >= GOOD_ENOUGH:
        return first
    others = {each.text: each for each in offers if each.source in _REPLACING}
    # A sentence that the judge did not pass is mostly wrong, unless it names the person asked for.
    least = 0 if question.intent in (Intent.ASK_WHO, Intent.ASK_DOER) else GOOD_ENOUGH
    fitting = (e for e in others.values() if e.source is not Source.PROSE or fit(e) >= least)
    best = max(fitting, key=fit, default=first)
    return best if fit(best) > fit(first) + EDGE else first


def _stands(said: Said, question: Question, mind: Mind) -> bool:
    """The game rests on what he tells or denies, and on his answer to a charge or a challenge."""
    commits = said.told or said.denies or said.agrees is not None or said.act is Act.CLARIFY
    settled = question.topic in _SETTLED or lexicon_of(mind.world).within(said.text)
    grave = not words("verbs", "grave").isdisjoint(stems(question.part.text))
    charged = question.intent is Intent.ACCUSE or (grave and not mind.confessed)
    challenged = question.intent not in QUESTIONS
    return bool(said.source not in _REPLACED or commits or settled or charged or challenged)


def _is_outside_the_case(question: Question, mind: Mind) -> bool:
    """Nothing of his can bear on a subject for which the case has no word."""
    subject = question.subject
    return bool(subject and subject.strange and subject.head not in lexicon_of(mind.world).words)
