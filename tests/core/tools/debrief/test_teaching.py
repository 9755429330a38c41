"""Corrections as training examples."""

from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.moves.reading import Intent, Tone
from suspect_core.tools.debrief.label import Conduct, Label, Procedure, QuestionType
from suspect_core.tools.debrief.teaching import as_nlu, examples
from tests.core.readings import message, part
from tests.core.tools.debrief.played import dairy, replies
from tests.core.tools.debrief.steps import unsure
from tools.reader.corpus import parts as corpus

WHERE = part("ask_where", "Where was [Colin](subject) [on Saturday](time)?")
THREAT = Label(conduct=(Conduct.THREAT,))


def taught(parts, right):
    records = [reply.record for reply in replies(Interview(dairy()), [message(*parts)])]
    return list(examples(dairy(), records, {1: right}))


@pytest.mark.parametrize(
    ("parts", "right", "wanted"),
    [
        ([WHERE, part("remark", "Roofs leak.")], THREAT, {"Roofs leak.": "threaten"}),
        (
            [unsure("remark", "Roofs leak.", 0.9, threaten=0.06), unsure("chat", "Hm.", 0.5)],
            THREAT,
            {"Roofs leak.": "threaten"},
        ),
        ([unsure("promise", "No deals.", 0.8, remark=0.1)], Label(), {"No deals.": "remark"}),
        ([unsure("threaten", "Think.", 0.5, chat=0.4)], THREAT, {"Think.": "threaten"}),
        (
            [part("thank", "Thanks."), part("ask_account", "Interview over.")],
            Label(procedure=(Procedure.CLOSURE,)),
            {"Interview over.": "close"},
        ),
        ([WHERE], Label(QuestionType.PROBING, procedure=(Procedure.EXPLANATION,)), {}),
    ],
)
def test_the_part_that_was_misread_is_the_example(parts, right, wanted):
    assert {each.part.text: each.part.intent.value for each in taught(parts, right)} == wanted


def test_the_file_reads_as_the_corpus_does_and_points_out_the_names(tmp_path):
    odd = part("remark", 'Rita: [x]{"a": 1}\n- intent: greet\x00 # ok')
    found = [
        *taught([part("greet", "Hello."), WHERE], Label(QuestionType.LEADING)),
        *taught([odd], THREAT),
    ]
    path = tmp_path / "corrections.yml"
    path.write_text(as_nlu(found * 2), "utf-8")
    leading, threat = corpus([path])
    assert leading == replace(WHERE, tone=Tone.ACCUSING, auxiliary="")
    assert (threat.intent, threat.text) == (
        Intent.THREATEN,
        'Rita: (x){"a": 1} - intent: greet # ok',
    )
    assert [line for line in as_nlu(found).splitlines() if "NAMES" in line] == [
        "# NAMES: Colin",
        "# NAMES: Rita",
    ]
    path.write_text(as_nlu([]), "utf-8")
    assert not list(corpus([path]))
