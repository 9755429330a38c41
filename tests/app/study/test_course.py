"""Consent, assignment, the questionnaires and the limit."""

import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from suspect_app.errors import CommandError, Refusal
from suspect_app.moves import Charge, Hint, ListGames, Resume, ShowDebrief, Start
from suspect_app.settings import Settings
from suspect_app.storage.database import Postgresql
from suspect_app.storage.store import Store, open_store
from suspect_app.study.assignment import condition_at
from suspect_app.study.course import Stage
from suspect_app.study.serving import study_to_serve
from suspect_core import Interview
from tests.app.study.lab import AFTER, BEFORE


def test_every_block_is_balanced_and_the_seed_alone_orders_it(lab):
    lab.edit("  cross:", "  shy: {case: dairy, persona: nervous}\n  cross:")
    study = lab.load()
    order = [condition_at(study, place).id for place in range(120)]
    blocks = [tuple(order[start : start + 6]) for start in range(0, 120, 6)]
    assert all(Counter(block) == {"calm": 2, "shy": 2, "cross": 2} for block in blocks)
    assert len(set(blocks)) > 12
    assert order == [condition_at(replace(study, id="copy"), place).id for place in range(120)]
    assert order != [condition_at(replace(study, seed=8), place).id for place in range(120)]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_those_who_come_together_or_twice_get_one_place_each_across_restarts(
    lab, request, database
):
    lab.file = lab.file.rename(lab.file.with_stem(uuid.uuid4().hex))
    url = database == "postgresql" and request.getfixturevalue(database)
    senders = [uuid.uuid4().hex for _ in range(12)]
    for arrived in (senders[:5], senders):
        lab.store = Store(Postgresql(url)) if url else open_store(lab.data)
        lab.open()
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda sender: lab.course(sender).consent(), sorted(arrived * 2)))
    study = lab.load()
    dealt = [(each.place, each.condition) for each in lab.roster.participants(study=study.id)]
    assert dealt == [(place, condition_at(study, place).id) for place in range(12)]
    lab.reach(senders[0])
    for sender in senders:
        lab.store.delete(sender)


def test_each_plays_on_the_terms_of_their_condition(lab):
    lab.open()
    terms, seeds = set(), set()
    for sender in "abcd":
        lab.reach(sender, Stage.INTERVIEW)
        game = Interview.load(lab.store.slots(sender))
        condition, persona = lab.roster.participant(sender).condition, game.case.suspects[0].persona
        terms.add((condition, persona.name, game.settings.mode, game.settings.difficulty))
        seeds.add(game.settings.seed)
    assert terms == {("calm", "plain", "lying", "normal"), ("cross", "hostile", "honest", "hard")}
    assert len(seeds) == 4


def test_a_variant_is_pinned_and_recast_too(lab):
    lab.stories = lab.stories.parent / "shipped"
    lab.stories.symlink_to(Settings.from_environment().stories)
    lab.edit("case: dairy, persona: plain", "case: penguins, variant: Clerk, persona: nervous")
    lab.edit("  cross: {case: dairy, persona: hostile, mode: honest, difficulty: hard}\n", "")
    lab.open()
    lab.reach("a", Stage.INTERVIEW)
    case = Interview.load(lab.store.slots("a")).case
    assert case.variant == "clerk"
    assert all((each.persona.name == "nervous") != each.witness for each in case.suspects)


def test_nothing_is_stored_before_consent_and_no_step_is_skipped_or_taken_twice(lab):
    lab.open()
    lab.course("a").answer(Stage.BEFORE, BEFORE)
    lab.course("a").enter()
    with pytest.raises(Refusal, match="runs a study"):
        lab.course("a").admit(None)
    assert (lab.roster.participants(), lab.store.conversations()) == ([], [])
    assert lab.roster.dealt("manners") == 0

    lab.reach("a", Stage.BEFORE)
    lab.course("a").enter()
    lab.course("a").answer(Stage.AFTER, AFTER)
    assert lab.course("a").stage() is Stage.BEFORE

    lab.reach("a")
    lab.course("a").enter()
    lab.course("a").answer(Stage.AFTER, AFTER | {"sure": 1})
    assert (lab.store.count_games("a"), lab.roster.participant("a").after) == (1, AFTER)


@pytest.mark.parametrize(
    ("wrong", "need"),
    [
        ({"age": None}, "whole number from 18 to 99"),
        ({"age": 17}, "from 18 to 99"),
        ({"age": 20.5}, "whole number"),
        ({"age": "20"}, "whole number"),
        ({"job": "Maybe"}, "one of its options"),
        ({"job": ["No"]}, "one of its options"),
        ({"sure": 6}, "from 1 to 5"),
        ({"sure": True}, "from 1 to 5"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(lab, wrong, need):
    lab.open()
    lab.reach("a", Stage.BEFORE)
    with pytest.raises(Refusal, match=need):
        lab.course("a").answer(Stage.BEFORE, BEFORE | wrong)
    assert lab.roster.participant("a").before is None


@pytest.mark.parametrize("spent", ["turns", "time"])
def test_past_the_limit_only_the_decision_is_left(lab, monkeypatch, spent):
    lab.open()
    lab.reach("a", Stage.INTERVIEW)
    lab.move("a")
    lab.course("a").admit(None)
    for other in (Start(), Resume(), ListGames(), ShowDebrief()):
        with pytest.raises(Refusal, match="one interview"):
            lab.course("a").admit(other)

    if spent == "turns":
        lab.move("a")
    else:
        later = time.time() + 301
        monkeypatch.setattr(time, "time", lambda: later)
    for move in (None, Hint()):
        with pytest.raises(Refusal, match=spent):
            lab.course("a").admit(move)
    lab.course("a").admit(Charge(None))

    lab.reach("a", Stage.AFTER)
    with pytest.raises(Refusal, match="is over"):
        lab.course("a").admit(Charge(None))


def test_a_study_with_participants_keeps_its_terms_whatever_the_files_say(lab):
    def serve(named=lab.file):
        return study_to_serve(str(named), lab.stories, lab.data)

    serve()
    lab.edit("turns: 2", "turns: 3")
    serve()
    lab.reach("a", Stage.BEFORE)
    lab.edit("title: Manners", "title: Good manners  # and a comment")
    serve()
    began = lab.course("a").study
    assert (began.title, began.limit.turns) == ("Good manners", 3)

    lab.edit(", reversed: true", "")
    lab.edit("title: ", "title: Not ", lab.stories / "dairy.yml")
    with pytest.raises(CommandError, match=r"the case files, 'after'\. .* --study manners\."):
        serve()
    assert serve("manners") == "manners"
    lab.reach("a", Stage.INTERVIEW)
    assert lab.course("a").study == began
    assert Interview.load(lab.store.slots("a")).case.title == began.cases["dairy"].title

    lab.store.delete("a")
    serve()
    assert (lab.course("a").study, lab.roster.dealt("manners")) == (lab.load(), 0)
