"""Before he gives a stock line, a shrug or a doubtful sentence, he looks for a better reply."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.beliefs import is_a_clue
from suspect_core.dialogue.sources.kinds import NAMING, WHYS
from suspect_core.dialogue.sources.lines import line_of
from suspect_core.dialogue.sources.prose import ON_TOPIC, OWN_VIEWS
from suspect_core.dialogue.sources.trust import SURE, TRUSTED, trust
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Slot, Topic
from suspect_core.reader.fitness import Offer, fitness
from suspect_core.reader.meaning import bearing
from suspect_core.resources.wordlists import words

GOOD_ENOUGH = 0.55  # a first reply that fits so well is spoken at once
FAIR = 0.4  # enough for a sentence that the judge half passes too
EDGE = 0.05  # by which another must fit better
# The chooser is not sure enough to overrule a fact, nor to swap one shrug or event for another.
_REPLACED = (Source.STANCE, Source.NOTHING)
_REPLACING = (Source.PROSE, Source.INFERENCE, Source.MADE_UP, Source.STANCE)
_BROAD = (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_MORE, *WHYS)
_SETTLED = (Topic.NAME, *OWN_VIEWS)  # the stock lines on these are surer than the chooser


def chosen(offers: Iterator[Said], question: Question, mind: Mind) -> Said:
    """The later offers are only made if the first is in doubt."""
    first, lead_up = next(offers), mind.lead_up
    if lead_up is None:
        return first

    def fit(said: Said, head: Said = first) -> float:
        offer = Offer(said.text, said.source.value, said is head, mind.confessed)
        return fitness(lead_up, question.part.text, offer)

    def is_apt(said: Said, least: float) -> bool:
        """Of a sentence that the judge did not pass. Most are wrong, unless a name is wanted."""
        sure = fit(said) >= GOOD_ENOUGH or (fit(said) >= FAIR and _bears(said, question, mind))
        return (sure or question.intent in NAMING) and trust(said, question, mind) >= least

    if _is_open_to_doubt(first, question, mind) and (own := trust(first, question, mind)) < TRUSTED:
        later = [each for each in offers if each.recited != first.recited]
        apt = (e for e in later if e.source is Source.PROSE and is_apt(e, SURE))
        line = next((each for each in later if each.source is not Source.PROSE), first)
        better = line.source is Source.STANCE and fit(line, line) > own + 2 * EDGE
        return next(apt, line if better else first)
    if _stands(first, question, mind) or fit(first) >= GOOD_ENOUGH:
        return first
    others = {each.text: each for each in offers if each.source in _REPLACING}
    fitting = (e for e in others.values() if e.source is not Source.PROSE or is_apt(e, TRUSTED))
    best = max(fitting, key=fit, default=first)
    return best if fit(best) > fit(first) + EDGE else first


def _bears(said: Said, question: Question, mind: Mind) -> bool:
    line = line_of(said, mind)
    return bearing(question.part.text, line.about, line.text) >= ON_TOPIC


def _is_open_to_doubt(said: Said, question: Question, mind: Mind) -> bool:
    """A yes or no is borne out by its words, and the signs misjudge reasons and accounts."""
    if said.source is not Source.PROSE or not said.recited or said.agrees is not None:
        return False
    which = any(each.head in stems(said.text) for each in question.having(Slot.ASKED))
    return not (which or question.intent in _BROAD or is_a_clue(line_of(said, mind), mind))


def _stands(said: Said, question: Question, mind: Mind) -> bool:
    """The game rests on what he tells or denies, and on his answer to a charge or a challenge."""
    commits = said.told or said.denies or said.agrees is not None or said.act is Act.CLARIFY
    settled = question.topic in _SETTLED or lexicon_of(mind.world).within(said.text)
    grave = not words("verbs", "grave").isdisjoint(stems(question.part.text))
    charged = question.intent is Intent.ACCUSE or (grave and not mind.confessed)
    challenged = question.intent not in QUESTIONS
    fixed = said.source not in _REPLACED or commits or settled or charged or challenged
    return bool(fixed) or _is_outside_the_case(question, mind)


def _is_outside_the_case(question: Question, mind: Mind) -> bool:
    """Nothing of his can bear on a subject for which the case has no word."""
    subject = question.subject
    return bool(subject and subject.strange and subject.head not in lexicon_of(mind.world).words)
