"""Steps for pronouns and noun phrases."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language import thesaurus
from suspect_core.language.clause import Mention
from suspect_core.language.grammar import adverbials
from suspect_core.language.grammar.noun_phrases import phrase_end
from suspect_core.language.grammar.reader import Reader
from suspect_core.language.grammar.verb_phrases import Form
from suspect_core.language.inflection import lemmas, singular
from suspect_core.language.mentions import mentions
from suspect_core.language.nouns import SYNONYM, category
from suspect_core.language.verbs import known_verbs, named_classes
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import Word, parts
from suspect_core.query.model import Focus

_OWNERS = {"your": "you", "his": "he", "her": "she", "their": "they", "its": "it"}
_TAILS = ("behind", "near", "of", "to", "at", "in", "on", "from", "by", "for", "outside", "about")
_INDEFINITE = ("a", "an", "any", "anyone", "someone", "anything")
_BEFORE_NOUNS = ("same", "other", "first", "second", "last", "particular")


def pronoun(r: Reader) -> bool:
    word = r.peek()
    name = label("pronouns", word)
    if not name or (among(word, "determiners") and _opens_phrase(r)):
        return False
    r.advance()
    if not (word == "there" and r.peek() in _INDEFINITE):
        _add(r, Mention(word, pronoun=name))
    return True


def _opens_phrase(r: Reader) -> bool:
    """Whether "that" or "her" has a noun after it: "that call", but "did that take"."""
    following, form, clause = r.peek(1), r.form(1), r.clause
    if not r.is_content(1):
        return (among(following, "plain") or following in _BEFORE_NOUNS) and bool(r.peek(2))
    if clause.subject or clause.verbs or r.link:
        return not form & Form.PAST or thesaurus.is_noun(following)
    wanted = (
        Form.ANY if clause.aux in ("do", "modal") else r.wanted() if clause.aux else Form.FINITE
    )
    person = category(singular(following)) == "person" and following not in known_verbs()
    if not form & wanted or following in r.lexicon.names or person:
        return True
    return bool(named_classes(following) and r.form(2) & wanted)


def noun_phrase(r: Reader) -> bool:
    determiner = ""
    while among(r.peek(), "determiners"):
        determiner = determiner or r.peek()
        r.advance()
        while r.peek() not in ("", "back") and adverbials.mark(r):
            pass
    if r.is_content() or (determiner and r.peek() == "back"):
        end = phrase_end(r.words, r.at, r.lexicon, _ending_verbs(r))
        run, r.at = r.words[r.at : end], end
        for mention in _noun(r, run, determiner):
            _add(r, mention)
        return True
    if determiner and r.peek() != "of" and not r.time_ahead(0):
        r.link = ""
    return bool(determiner)


def _ending_verbs(r: Reader) -> Form:
    if r.clause.verbs:
        return Form.GERUND
    if r.clause.aux in ("do", "modal"):
        return Form.ANY
    return Form.GERUND | (Form.PARTICIPLE if r.clause.aux else Form.FINITE)


def _noun(r: Reader, run: list[Word], determiner: str) -> list[Mention]:
    clause, topic = r.clause, r.topic_of(run[-1].text)
    task = topic == "job" and determiner in ("the", "that") and clause.focus is not Focus.THEME
    if topic and not task and r.lexicon.find(parts(run))[1] < SYNONYM:
        r.clause, r.link = replace(clause, topic=clause.topic or topic), ""
        return _owners(r, run, determiner)
    found = mentions(run, determiner, r.lexicon)
    if found[0].strange and not found[0].name and _is_quality(r, run, determiner):
        r.clause, r.link = replace(clause, qualities=(*clause.qualities, *parts(run))), ""
        return []
    return found


def _owners(r: Reader, run: list[Word], determiner: str) -> list[Mention]:
    """Whose fact is asked for: "the buyer's address", "his job"."""
    before = [word for word in run[:-1] if word.text != "'s" and not r.topic_of(word.text)]
    adjectives = all("ADJ" in lemmas(word.text) for word in before)
    found = mentions(before, determiner, r.lexicon) if before else []
    found = [mention for mention in found if not (mention.strange and adjectives)]
    if found or determiner not in _OWNERS:
        return found
    return [Mention(determiner, pronoun=_OWNERS[determiner])]


def _is_quality(r: Reader, run: list[Word], determiner: str) -> bool:
    if run[0].text.isdecimal() and r.clause.topic:
        return True
    speech = lemmas(run[-1].text)
    predicate = r.clause.aux == "be" and not r.clause.verbs and not r.link
    describes = "ADJ" in speech or "ADV" in speech
    return describes and not determiner and ("NOUN" not in speech or predicate)


def _add(r: Reader, mention: Mention) -> None:
    clause = r.clause
    mention, r.link, r.phrase_end = replace(mention, link=mention.link or r.link), "", r.at
    if clause.phrases and (whole := _joined(clause.phrases[-1], mention, r)):
        r.clause = clause.swapping(clause.phrases[-1], whole)
    elif clause.subject or clause.verbs or mention.link or mention.words in ("there", "here"):
        r.clause = clause.with_mentions(mention)
    else:
        r.clause = replace(clause, subject=mention)


def _joined(head: Mention, tail: Mention, r: Reader) -> Mention | None:
    """Takes "behind the inn" as part of the name of an alley that is called so."""
    # "The train to Dover" must also match a journey there by any train.
    if tail.link not in _TAILS or tail.pronoun or not head.ids or r.lexicon.vehicles & {*head.ids}:
        return None
    one_thing = [r.lexicon.world.entities[key].kind for key in head.ids] == [Kind.THING]
    if one_thing and tail.link in ("from", "at", "in"):
        return None
    said = tail.words.lower().replace("'s", "").split()
    described = tail.link in ("for", "of") or not tail.ids
    fitting = tuple(key for key in head.ids if r.lexicon.holds(key, said, described))
    words = f"{head.words} {tail.link} {tail.said}"
    return replace(head, ids=fitting, words=words, deeds=(), owners=tail.ids) if fitting else None
