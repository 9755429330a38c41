"""Replies to the questions that no case file answers."""

import re

import pytest

from suspect_core.dialogue.sources.repertoire import BOOKS, entries
from suspect_core.moves.move import Source
from tests.core.playing import confessed, sources, start
from tests.core.readings import heard

each_book = pytest.mark.parametrize("book", BOOKS)


def replies(entry):
    return (*entry.says, *entry.before, *entry.caught, *entry.confessed)


def entry_for(book, way):
    return next(entry for entry in entries(book) if way in entry.asked)


@each_book
def test_every_entry_has_wordings_and_a_reply_with_known_placeholders(book):
    for entry in entries(book):
        assert len(entry.asked) > 2 and replies(entry), entry
        used = set(re.findall(r"{(.*?)}", " ".join(replies(entry))))
        assert used <= {"he", "him", "his", "He", "His"}, entry


@each_book
def test_no_reply_gives_a_figure_a_day_or_a_time(book):
    definite = re.compile(r"\d|o'clock|(?:mon|tues|wednes|thurs|fri|satur|sun)day", re.IGNORECASE)
    assert [text for e in entries(book) for text in replies(e) if definite.search(text)] == []


@each_book
def test_no_wording_belongs_to_two_entries(book):
    ways = [way.lower() for entry in entries(book) for way in entry.asked]
    assert len(ways) == len(set(ways))


def test_a_reply_follows_how_far_he_has_given_way_and_claims_nothing():
    entry = entry_for("how", "How fast were you going?")
    for interview, expected in ((start(), entry.before), (confessed(), entry.confessed)):
        notebook = interview.view().notebook
        (step,) = interview.say(heard("ask_how", "How fast were you [going](verb)?")).record.steps
        assert step.reply in expected
        assert interview.view().notebook == notebook


def test_a_name_is_matched_as_a_pronoun_and_comes_back_as_one():
    question = heard("verify", "Did [James](subject) [blame](verb) you?")
    (step,) = start().say(question).record.steps
    entry = entry_for("whether", "Did he blame you?")
    pronouns = {"he": "he", "him": "him", "his": "his", "He": "He", "His": "His"}
    assert step.reply in [text.format(**pronouns) for text in replies(entry)]


def test_who_did_what_to_whom_is_not_mixed_up():
    question = heard("verify", "Did you [blame](verb) [James](object)?")
    (step,) = start().say(question).record.steps
    entry = entry_for("whether", "Did he blame you?")
    assert not any(text.split("}")[-1] in step.reply for text in replies(entry))


def test_the_case_file_comes_before_the_repertoire():
    reply = start().say(heard("ask_about", "What does [James](subject) look like?", "looks"))
    assert sources(reply) == [Source.PROSE]
