"""Shows an author how a question was understood."""

from __future__ import annotations

from suspect_core.dialogue.move import Move
from suspect_core.language.clause import Clause, Mention
from suspect_core.query.model import Condition, Query
from suspect_core.speech.times import spoken


def explain(clause: Clause, move: Move) -> list[str]:
    """The speech act, the logical structure, the references and the query, a line for each."""
    act = move.act.value + (f" ({move.form.value})" if move.form else "")
    lines = [f"Speech act: {act}"]
    if move.node:
        return [*lines, f"Dialogue graph node: {move.node}"]
    read = move.clause or clause
    lines.append(f"Structure: {structure(read)}")
    for mention in (*read.phrases, *(read.anchor.phrases if read.anchor else ())):
        lines.append(f'Reference: "{mention.said}" -> {_referent(mention)}')
    if move.gist.span:
        lines.append(f"Reference: the time -> {spoken(move.gist.span)}")
    if move.gist.lack:
        lines.append(f"Missing: the {move.gist.lack.value}")
    return [*lines, f"Query: {_query(move.query)}"] if move.query else lines


def structure(clause: Clause) -> str:
    roles = [f"subject: {clause.subject.said}"] if clause.subject else []
    roles += [f"{mention.link or 'object'}: {mention.said}" for mention in clause.mentions]
    roles += [f"quality: {quality}" for quality in clause.qualities]
    if clause.purpose:
        roles.append(f"{clause.purpose.link or 'purpose'}: {structure(clause.purpose)}")
    if clause.link:
        roles.append(f"{clause.link}: {structure(clause.anchor) if clause.anchor else 'that'}")
    if clause.focus:
        roles.append(f"{clause.focus.value}: ?")
    return f"{clause.topic or next(iter(clause.verbs), 'be')}({', '.join(roles)})"


def _referent(mention: Mention) -> str:
    events = [f"the event {key}" for key in mention.events]
    deeds = [f"an event of '{verb}'" for verb in mention.deeds]
    pointed = "the events last told" if mention.pronoun == "event" else mention.pronoun
    return " or ".join([*mention.ids, *events, *deeds]) or pointed or "nothing he knows"


def _query(query: Query) -> str:
    about = f" of {query.about} ({', '.join(query.topics)})" if query.about else ""
    where = " and ".join(map(_condition, query.conditions))
    unless = " and ".join(map(_condition, query.unless))
    parts = [query.focus.value + about, where and f"where {where}", unless and f"unless {unless}"]
    pick = [] if query.pick is None else [f"occasion {query.pick + 1 or 'last'}"]
    return " ".join(filter(None, [*parts, *pick]))


def _condition(condition: Condition) -> str:
    values = [*condition.values[:3], *["..."] * (len(condition.values) > 3)]
    target = spoken(condition.span) if condition.span else ", ".join(values)
    role = f"{condition.role.value} " if condition.role else ""
    return f"{role}{condition.operator.value}" + (f" [{target}]" if target else "")
