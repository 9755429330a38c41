from dataclasses import replace

import pytest

from suspect_core.moves.record import Statement, Take
from suspect_core.query.model import Focus, Query
from suspect_core.tools.debrief.marking import passages
from tests.core.tools.debrief.steps import asks, shows, sitting

TRUE = Statement("1", "I ate soup at the inn on March 9th from 6 pm to 8 pm.")
FALSE = Statement("2", "I read a novel at home on March 9th from 8 pm to 10 pm.", lie=True)
REASONED = Statement("3", "I walked in the yard on March 9th because I needed air.", lie=True)
ACCOUNT = asks("open", query=Query(Focus.ACCOUNT), claims=(TRUE, FALSE))


@pytest.mark.parametrize(
    ("step", "plain", "marked"),
    [
        (ACCOUNT, "I ate soup. Then I read a novel.", "I ate soup. [Then I read a novel.]"),
        (
            asks("closed", query=Query(Focus.VERIFY), claims=(TRUE, FALSE)),
            "No. I read a novel.",
            "[No. I read a novel.]",
        ),
        (asks("probing", claims=(FALSE,)), "At home.", "Er, [at home.] Is that all?"),
        (asks("probing", claims=(FALSE,)), "I was at home.", "[Again, home.]"),
        (
            shows(retracted=("1",), claims=(FALSE,)),
            "I said I was out. I only read a novel.",
            "I said I was out. [I only read a novel.]",
        ),
        (
            shows(retracted=("1",), claims=(REASONED,)),
            "I was not out. I took a walk in the yard. I needed air.",
            "I was not out. [I took a walk in the yard.] [I needed air.]",
        ),
    ],
)
def test_the_false_words_are_found_in_the_reply_as_it_was_spoken(step, plain, marked):
    (record,) = sitting(replace(step, reply=plain, lie=True)).records
    found = passages(replace(record, reply=marked.replace("[", "").replace("]", "")))
    assert "".join(f"[{each.text}]" if each.lie else each.text for each in found) == marked


@pytest.mark.parametrize(
    ("step", "marked"),
    [
        (ACCOUNT, "Soup first, [then a novel to read. ]Happy?"),
        (ACCOUNT, "[Soup and a book.]"),
        (asks("probing", claims=(FALSE,)), "[Soup and a novel. Happy?]"),
    ],
)
def test_the_lies_of_the_script_are_found_in_an_actors_line(step, marked):
    script, line = "I ate soup. Then I read a novel.", marked.replace("[", "").replace("]", "")
    (record,) = sitting(replace(step, reply=script, lie=True)).records
    found = passages(replace(record, reply=line, take=Take(script, line)))
    assert "".join(f"[{each.text}]" if each.lie else each.text for each in found) == marked
