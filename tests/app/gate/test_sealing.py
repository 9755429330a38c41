import pytest

from suspect_app.errors import Refusal
from suspect_app.gate.sealing import sealed
from suspect_app.library import Library
from suspect_app.moves import Start
from suspect_app.opening import open_interview
from suspect_app.settings import WITHHOLD_DEBRIEF, Settings
from suspect_app.web.transcript import lines_of
from suspect_core import Interview
from suspect_core.moves.settings import Difficulty, Mode
from tests.servers import ROOT

LIBRARY = Library(ROOT / "stories")


def test_every_charge_is_sealed_in_the_same_words_whatever_its_outcome():
    case, outcomes, told = LIBRARY.get("boathouse"), set(), set()
    for suspect in case.suspects:
        for all_evidence in (False, True):
            interview = Interview(case, all_evidence=all_evidence)
            record, view = interview.charge(suspect.id).record, interview.view()
            name = next(each.name for each in view.suspects if each.id == suspect.id)
            outcomes.add(record.ending.outcome)
            shown = sealed(record, view)
            texts = [shown.reply, *(line.text for line in lines_of(shown, view))]
            told.add(" ".join(texts).replace(name, "NAME"))
    assert (len(outcomes), len(told)) == (3, 1)


@pytest.mark.parametrize(
    "start", [Start(mode=Mode.HONEST), Start(difficulty=Difficulty.EASY), Start(all_evidence=True)]
)
def test_withholding_alone_keeps_a_trainee_from_an_easier_game(monkeypatch, start):
    monkeypatch.setenv(WITHHOLD_DEBRIEF, "1")
    with pytest.raises(Refusal, match="locked"):
        open_interview(start, LIBRARY, Settings.from_environment())
