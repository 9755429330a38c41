"""`suspect gaps`, from stored interviews to a suspect who has the answer."""

import pytest
import yaml

from suspect_app.gaps.misses import misses
from suspect_core import Interview, load_case
from suspect_core.moves.move import Act, Source
from suspect_core.moves.record import Given, Play, Step, TurnRecord
from tests.app.reports.archives import Archive
from tests.core.tools.debrief.played import WHERE

TOBIAS = "Who is Tobias?"
KITES = ["What is a kite made of?", "what is a kite made of", "What are kites made of?"]


@pytest.fixture
def archive(tmp_path, capsys):
    archive = Archive(tmp_path, capsys)
    archive.play("ann", [TOBIAS, WHERE, KITES[0], "Thank you.", "Who is Fuckface?", "???"])
    archive.play("bob", KITES[1:])
    return archive


def gaps(archive, *options):
    return archive.run("gaps", "--stories", archive.stories, *options)


def test_similar_remarks_make_one_task_and_the_most_frequent_comes_first(archive):
    kites, tobias = yaml.safe_load(gaps(archive))["gaps"]
    assert (kites["asked"], kites["interviews"], len(kites["examples"])) == (3, 2, 2)
    assert tobias["examples"] == [TOBIAS]
    assert kites["persona"]
    assert {line[:2] for line in kites["context"].splitlines()} == {"Q:", "A:"}


def test_a_written_reply_is_said_and_its_gap_closes(archive, tmp_path):
    tasks = tmp_path / "gaps.yml"
    gaps(archive, "-o", tasks)
    tasks.write_text(tasks.read_text().replace("replies:\n", "replies: Paper and hope.\n", 1))
    assert "added 'what-is-a-kite-made-of'" in gaps(archive, "--merge", tasks)
    (path,) = archive.stories.iterdir()
    interview = Interview(load_case(path))
    assert interview.say("So what's a kite made of?").text == "Paper and hope."
    assert [task["examples"] for task in yaml.safe_load(gaps(archive))["gaps"]] == [[TOBIAS]]


def test_a_file_of_tasks_is_never_overwritten(archive, tmp_path):
    tasks = tmp_path / "gaps.yml"
    gaps(archive, "-o", tasks)
    assert "may hold replies" in archive.refusal("gaps", "-o", tasks)
    assert "has a reply" in archive.refusal("gaps", "--merge", tasks)


def test_a_case_that_is_not_at_hand_is_named(archive):
    assert "--stories" in archive.attempt("gaps")[2]


@pytest.mark.parametrize(("source", "missed"), [(Source.NOTHING, 1), (Source.MADE_UP, 0)])
def test_a_question_that_no_source_answered_is_a_gap(source, missed):
    step = Step(Play.SAY, "How far away were you?", "I couldn't say.", Act.ANSWER, source=source)
    record = TurnRecord(1, "ann", Given(Play.SAY), step.reply, step.act, (step,))
    assert len(list(misses("game", [record]))) == missed
