"""domain.yml and data/rules.yml against the core."""

import yaml

from actions.interview import WordsAction
from suspect_app.moves import START
from suspect_app.nlu.message import CLOCK
from suspect_core.moves.reading import Intent, Slot
from suspect_core.state.migration import RETIRED
from suspect_core.state.state import SLOTS
from tests.servers import ROOT

DOMAIN = yaml.safe_load((ROOT / "domain.yml").read_text())


def test_the_domain_has_a_slot_for_all_that_the_core_saves_or_once_saved():
    assert set(DOMAIN["slots"]) == {*SLOTS, *RETIRED, CLOCK}


def test_the_domain_has_the_readers_intents_and_roles():
    (phrase,) = (each["phrase"] for each in DOMAIN["entities"] if "phrase" in each)
    assert set(DOMAIN["intents"]) == {START, *(intent.value for intent in Intent)}
    assert set(phrase["roles"]) == {slot.value for slot in Slot}


def test_each_intent_has_one_rule_and_it_leads_to_the_narrowest_action_that_allows_it():
    actions = sorted(
        (kind() for kind in WordsAction.__subclasses__()), key=lambda a: len(a.allowed)
    )
    rules = [
        rule["steps"] for rule in yaml.safe_load((ROOT / "data/rules.yml").read_text())["rules"]
    ]
    routes = [
        (step["intent"], then["action"])
        for heard, then in rules
        for step in heard.get("or", ())
        if "entities" not in step
    ]
    expected = {i.value: next(a.name() for a in actions if i in a.allowed) for i in Intent}
    expected[Intent.REMARK.value] = "action_answer"  # which talk allows only beside other talk
    assert sorted(routes) == sorted(expected.items())
