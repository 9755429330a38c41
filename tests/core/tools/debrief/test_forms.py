"""The kinds of turn whose question type takes more than one part's intent to tell."""

from dataclasses import replace

import pytest

from suspect_app.reports.tags import margin
from suspect_core.moves.reading import Tone
from suspect_core.reader.syntax import syntax_of
from suspect_core.tools.debrief.forms import is_summary, question_in
from tests.core import readings
from tests.core.readings import message
from tests.core.tools.debrief.played import WHERE, after
from tests.core.tools.debrief.steps import unsure


def part(*arguments, tone=Tone.NEUTRAL):
    made = readings.part(*arguments)
    return replace(made, syntax=syntax_of(made.text), tone=tone)


LEFT = part("assert", "You [left](verb) early.")
RIGHTS = part("read_rights", "You need not speak.")
EXPLAIN = part("explain", "What do you say to that?")
BLUFF = part("cite_evidence", "We have [your DNA](evidence).")
NEAR_BLUFF = part("cite_evidence", "[A priest](evidence) knows that the cheese was stolen.")
WHY = part("ask_why", "Why did you [leave](verb)?")
STOLE = part("verify", "Were you alone when you [stole](anchor_verb) it?", tone=Tone.ACCUSING)
COVERED = part("ask_how", "How did you [hide](verb) it?", "precautions")


@pytest.mark.parametrize(
    ("parts", "question"),
    [
        ([LEFT, part("summary", "Correct?")], "leading"),
        ([LEFT, part("summary", "Have I got that right?")], None),
        ([LEFT, LEFT, part("summary", "Correct?")], None),
        ([part("minimise", "It was a slip."), part("summary", "That's all, isn't it?")], "leading"),
        ([part("assert", "you [hated](verb) him, right")], "leading"),
        ([part("assert", "you [hated](verb) him tho right")], "leading"),
        ([part("ask_what", "What have you [heard](verb) about it?")], "probing"),
        ([part("assert", "you [turned](verb) right")], "statement"),
        ([RIGHTS, BLUFF, EXPLAIN], "open"),
        ([RIGHTS, part("explain", "Do you follow?")], None),
        ([RIGHTS, part("ask_more", "Happy to go on?")], None),
        ([part("explain", "Surely you don't call that chance?")], "leading"),
        ([part("ask_what", "Tell me what you [heard](verb).")], "open"),
        ([part("ask_what", "Tell me what you [bought](verb).")], "probing"),
        ([part("ask_when", "When did you [leave](verb) and who with?")], "multiple"),
        ([part("ask_who", "Who was it, and did you [speak](verb)?")], "multiple"),
        ([part("ask_where", "And where did you and Al [go](verb)?")], "probing"),
        ([STOLE], "leading"),
        (
            [part("verify", "Did you steal it when he [left](anchor_verb)?", tone=Tone.ACCUSING)],
            "closed",
        ),
        ([part("verify", "Were you in when it was [stolen](anchor_verb)?")], "closed"),
        ([COVERED], "leading"),
    ],
)
def test_the_type_that_parts_make(parts, question):
    assert question_in(parts, admitted=False) == question


def test_what_he_has_admitted_is_not_presumed():
    assert [question_in([each], admitted=True) for each in (STOLE, COVERED)] == [
        "closed",
        "probing",
    ]


def test_a_tag_on_one_point_earns_no_credit_for_a_summary():
    tag = part("summary", "Correct?")
    assert (is_summary([LEFT, tag]), is_summary([LEFT, LEFT, tag])) == (False, True)


@pytest.mark.parametrize(
    ("parts", "counted", "tags"),
    [
        ([NEAR_BLUFF, WHY], ["probing"], ["Probing", "In doubt"]),
        (
            [unsure("remark", "A pity.", 0.7, minimise=0.25), WHY],
            ["probing"],
            ["Probing", "In doubt"],
        ),
        ([unsure("remark", "Roofs leak.", 0.7, threaten=0.25), WHY], [], ["In doubt"]),
        ([unsure("minimise", "Nobody was hurt.", 0.5)], [], ["In doubt"]),
        ([NEAR_BLUFF], [], ["In doubt"]),
    ],
)
def test_a_type_counts_unless_it_hangs_on_the_doubt(parts, counted, tags):
    found = after(message(*parts))
    assert ([each.type for each in found.questions], found.doubtful) == (counted, (1,))
    assert [tag.text.split(":")[0] for tag in margin(found).prompts[1]] == tags
    assert found.violations == ()


def test_a_bluff_with_no_question_is_a_statement():
    assert [each.type for each in after(message(BLUFF)).questions] == ["statement"]


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("Does [he](subject) [own](verb) [a yacht](object)?", "follow_up"),
        ("Did you [get](verb) [a receipt](object) for that [at the time](time)?", "follow_up"),
        ("Do you [own](verb) [a yacht](object)?", "closed"),
    ],
)
def test_a_question_that_points_back_follows_up(words, question):
    assert after(WHERE, message(part("verify", words))).questions[-1].type == question
