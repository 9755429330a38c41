"""A long case is played only as far as it needs to be, and says how far it has got."""

from dataclasses import replace

from suspect_app.cli.main import main
from suspect_core import Interview
from suspect_core.tools.check.reach import MOST_PLAYED
from suspect_core.tools.check.review import LONG
from suspect_core.tools.check.winning import prove
from tests.generated import generate_case


def test_the_walkthrough_of_a_long_case_is_short_and_wins():
    case = generate_case(0, size=10)
    moves, faults = prove(case)
    assert (len(moves), faults) == (len(prove(generate_case(0, size=6))[0]), [])
    *_, last = map(Interview(case).say, moves)
    assert last.record.ending.won


def test_secrets_that_are_not_played_for_are_still_held_to_the_checks():
    case = generate_case(0, size=4)
    grave = [event for event in case.events if event.incriminatory >= 90]
    # Each takes three items, and the checks leave nothing for the last of them.
    moves, faults = prove(replace(case, checks=3 * len(grave) - 3))
    assert moves and len(grave) > MOST_PLAYED
    assert [fault.where for fault in faults] == [("event", grave[-1].id)]


def test_progress_goes_to_standard_error(tmp_path, capsys):
    days = (f"2024-{1 + day // 28:02}-{1 + day % 28:02} 10:00" for day in range(LONG))
    events = [f"{{time: {day}, action: rest, place: home}}" for day in days]
    events[0] = events[0].replace("rest", "steal, theme: vase, incriminatory: 95")
    path = tmp_path / "long.yml"
    path.write_text(
        "version: 1\nsuspects: {ann: {name: Ann, guilty: true}}\nplaces: {home: the house}\n"
        f"things: {{vase: the vase}}\nevents: [{', '.join(events)}]"
    )
    assert main(["check", "--json", str(path)]) == 0
    output, progress = capsys.readouterr()
    assert len(output.splitlines()) == 1
    assert progress.splitlines() == [
        f"long.yml: checking {LONG} events...",
        "long.yml: playing the case...",
        "long.yml: 1 of 1 secrets brought out...",
    ]
