"""His sentences that come nearest to a question, whether or not the judge would pass them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.case.model import Event
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import everyday, prose
from suspect_core.dialogue.sources.aptness import may_answer, shares_a_word
from suspect_core.dialogue.sources.lines import Line, is_stale, to_hand, written
from suspect_core.english.sentences import content
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent
from suspect_core.reader.meaning import likeness

OFFERED = 5
IN_HAND = 0.15  # added to the likeness of what is under discussion
# A follow-up leans on his last reply, so what is akin to that counts, and a repeat of it no more.
FOLLOWS, AKIN = 0.4, 0.5


def nearest(question: Question, scene: Sequence[Event], mind: Mind) -> Iterator[Said]:
    held, made_up = to_hand(mind), everyday.details(question, scene, mind)
    pool = {line.text: line for line in (*held, *made_up, *written(mind))}
    lines = [line for line in pool.values() if may_answer(line, question, scene, mind)]
    if not question.nouns:  # it is on the matter in hand, and not on whatever a fact is about
        own = (mind.world.suspect, *mind.context.last_person[:1])
        lines = [e for e in lines if e in held or e.fact is None or e.fact[0] in own]
    if question.intent in (Intent.ASK_WHO, Intent.ASK_DOER):  # the chooser takes any of these
        lines = [line for line in lines if line.made_up or shares_a_word(line, question)]
    asked, events = content(question.part.text), {event.id for event in scene}
    named = {*question.entities} or {*mind.context.last_named[:2]}

    def promise(line: Line, like: float) -> float:
        close = line in held or line in made_up or line.event in events
        shared = len(asked & content(f"{line.about} {line.text}")) / max(1, len(asked))
        signs = close + (not named.isdisjoint(line.entities)) - is_stale(line, mind)
        return like + IN_HAND * signs + 0.3 * shared

    texts = [f"{line.about}: {line.text}" for line in lines]
    onward = likeness(mind.lead_up.reply if mind.lead_up else "", texts)
    likes = [
        like + FOLLOWS * min(also, AKIN)
        for like, also in zip(likeness(question.part.text, texts), onward, strict=True)
    ]
    ranked = sorted(zip(lines, likes, strict=True), key=lambda pair: -promise(*pair))
    for line, _ in ranked[:OFFERED]:
        said = prose.answer_with(line, question, mind)
        yield replace(said, to_hand=tuple(e.text for e in made_up)) if line in made_up else said
