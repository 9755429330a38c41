"""How likely a sentence of the case is to pass for an answer, by a weighted sum of signs.

The weights are those of a logistic regression on model-labelled games. They hold only for a
sentence that some source has picked out, so they can refuse one but cannot find one.
"""

from __future__ import annotations

from math import exp

from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.kinds import FIGURES, POINTED
from suspect_core.dialogue.sources.lines import is_new, line_of
from suspect_core.english.sentences import content
from suspect_core.moves.move import Said
from suspect_core.reader.fitness import LeadUp, Offer, fitness
from suspect_core.reader.meaning import bearing, likeness

REFUSED, TRUSTED = 0.3, 0.45  # between these he says it only for want of a better reply
SURE = 0.8  # enough to take another sentence's place
_BASE = -1.4
_LONG = 6  # words that the question does not have


def trust(said: Said, question: Question, mind: Mind) -> float:
    line = line_of(said, mind)
    asked, offer = question.part.text, Offer(said.text, said.source.value, False, mind.confessed)
    judged = bearing(asked, line.about, line.text)
    wanted = question.intent in POINTED or (line.fact is not None and judged >= SURE)
    repeated = not (wanted or is_new(line, mind)) and said.agrees is None
    signs = (
        (2.2, fitness(mind.lead_up or LeadUp(), asked, offer)),
        (1.6, judged),
        (1.7, likeness(asked, [f"{line.about}: {line.text}"])[0]),
        (1.3, line.fact is not None),
        (1.3, question.intent in FIGURES),
        (-1.4, repeated),
        (-1.5, min(1, len(content(line.text) - content(asked)) / _LONG)),
        (-0.5, mind.confessed),
    )
    weighed = 1 / (1 + exp(-_BASE - sum(weight * sign for weight, sign in signs)))
    echoed = len(content(asked)) > 1 + repeated and content(asked) <= content(line.text)
    return max(weighed, TRUSTED * echoed)  # it has every word of the question
