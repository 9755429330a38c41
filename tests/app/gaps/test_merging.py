from dataclasses import replace

import pytest

from suspect_app.errors import CommandError
from suspect_app.gaps.merging import merge
from suspect_app.gaps.tasks import Task
from suspect_core.case.load import load_case
from tests.servers import ROOT

STARTER = (ROOT / "suspect_core/case/starter.yml").read_text()
BEES = Task("case", ("Do you keep any bees?",), ('Bees: "no" # thanks, {thing}',))
LAYOUTS = {
    "block": "talk:\n  - examples:\n    - Do you keep bees?  # why\n    replies:\n      - Never.\n",
    "flush": "talk:\n- examples:\n  - Do you keep bees?\n  replies:\n  - >-\n    Never.\n\n# why\n",
    "flow": "talk: [{examples: [Do you keep bees?], replies: [Never.,]}]  # why",
    "single": "Talk:\n  - Examples: Do you keep bees?  # why\n    replies: >\n      Never.\n",
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "case.yml"
    path.write_text(STARTER)
    return path


def merged(path, *tasks):
    merge(tasks, path.with_name("gaps.yml"), {"case": path})
    return load_case(path).talk


@pytest.mark.parametrize("talk", ["", "talk:  # later\n", "talk: []\n", "talk: null\n"])
def test_a_reply_becomes_the_first_node(path, talk):
    path.write_text(STARTER + talk)
    (node,) = merged(path, BEES)
    assert (node.examples, node.replies) == (BEES.examples, BEES.replies)
    assert path.read_text().startswith(STARTER)


@pytest.mark.parametrize("talk", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("middle", [True, False])
def test_similar_tasks_merge_and_others_are_added_in_any_layout(path, talk, middle):
    text = STARTER.replace("\npeople:", f"\n{talk}\npeople:") if middle else STARTER + talk
    path.write_text(text)
    bees, kites = merged(path, BEES, Task("case", ("Can you fly a kite?",), ("no",)))
    assert bees.examples == ("Do you keep bees?", *BEES.examples)
    assert bees.replies == ("Never.", *BEES.replies)
    assert kites.replies == ("no",)
    assert path.read_text().count(" # ") >= text.count(" # ")
    assert "# why" in path.read_text()


@pytest.mark.parametrize("talk", [LAYOUTS["block"], LAYOUTS["flush"], ""])
def test_every_line_of_the_writers_stays_as_it_was(path, talk):
    odd = STARTER.replace("\npeople:", f"\n{talk}\n\n# Zoë's   list\npeople:\t# of all")
    odd = odd.replace("The Missing Trophy", "The Missing\n      Trophy")
    path.write_text(odd, encoding="utf-8")
    merged(path, BEES, Task("case", ("Can you fly a kite?",), ("No.",)))
    lines = iter(path.read_text("utf-8").splitlines())
    assert all(line in lines for line in odd.splitlines())


@pytest.mark.parametrize("talk", LAYOUTS.values(), ids=LAYOUTS)
def test_a_reply_is_read_back_as_it_was_written(path, talk):
    replies = ("null", "~", "<<", "true", "- no", "Why? Well, 'é' [so]", "&c", "Why?", "a:b", "?")
    path.write_text(STARTER + talk)
    bees, kites = merged(path, replace(BEES, replies=replies), Task("case", ("Kites?",), replies))
    assert bees.replies[1:] == kites.replies == replies


def test_merging_again_changes_nothing(path):
    merged(path, BEES)
    once = path.read_bytes()
    merged(path, BEES)
    assert path.read_bytes() == once


def test_nodes_for_other_suspects_or_moments_stay_apart(path):
    assert len(merged(path, BEES, replace(BEES, suspect="nora"), replace(BEES, after="drink"))) == 3


def test_a_new_node_does_not_take_over_a_shipped_one_by_its_id(path):
    assert merged(path, Task("case", ("Weather",), ("Wet.",)))[0].id == "weather-2"


def test_windows_line_ends_are_kept(path):
    path.write_bytes(STARTER.replace("\n", "\r\n").encode("utf-8-sig"))
    merged(path, BEES)
    assert path.read_bytes().count(b"\n") == path.read_bytes().count(b"\r\n")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"replies": ("I was at the bistro.",)}, "mentions 'the bistro'"),
        ({"suspect": "norah"}, "Did you mean 'nora'"),
        ({"after": "drinks"}, "Did you mean 'drink'"),
        ({"case": "cases"}, "Did you mean 'case'"),
        ({"examples": ()}, "at least one example"),
    ],
)
def test_one_bad_task_is_named_and_nothing_is_merged(path, change, cause):
    with pytest.raises(CommandError, match=rf"gaps\.yml:9: .*{cause}"):
        merged(path, BEES, replace(BEES, line=9, **change))
    assert path.read_text() == STARTER


def test_a_list_shared_by_an_alias_is_refused(path):
    talk = (
        "talk:\n- {examples: Do you keep bees?, replies: &r [No.]}\n- {examples: Hi, replies: *r}"
    )
    path.write_text(STARTER + talk)
    with pytest.raises(CommandError, match="without aliases"):
        merged(path, BEES)
    assert path.read_text() == STARTER + talk


def test_an_xml_story_must_be_converted_first(tmp_path):
    with pytest.raises(CommandError, match="suspect import"):
        merged(tmp_path / "case.xml", BEES)
