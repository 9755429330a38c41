import re
import shutil

import pytest

from suspect_app.errors import Refusal
from suspect_app.library import Library
from suspect_app.server.case_watch import CaseWatch
from tests.servers import ROOT


@pytest.fixture
def library(tmp_path):
    shutil.copy(ROOT / "stories/necklace.yml", tmp_path)
    return Library(tmp_path)


def test_only_the_host_gets_a_broken_cases_file_and_line_and_the_others_load(library, caplog):
    (library.folder / "torn.yml").write_text("version: 1\ntitle: [unclosed\n")
    assert list(library.cases()) == ["necklace"]
    with pytest.raises(Refusal, match="host") as raised:
        library.get("torn")
    assert "torn.yml:" in caplog.text
    assert "torn.yml" not in str(raised.value)


def test_the_host_is_told_once_of_a_case_that_cannot_be_won(library, capsys):
    starter = (ROOT / "suspect_core/case/starter.yml").read_text()
    (library.folder / "hopeless.yml").write_text(re.sub(r"checks: \d+", "checks: 0", starter))
    watch = CaseWatch(library)
    watch.look()
    watch.look()
    (told,) = capsys.readouterr().err.splitlines()
    assert "hopeless cannot be won" in told


def test_an_edit_is_read_without_a_restart(library):
    file, title = library.folder / "necklace.yml", library.get("necklace").title
    file.write_text(file.read_text().replace(title, "Another Title"))
    assert library.get("necklace").title == "Another Title"


def test_an_id_is_found_however_it_is_capitalised(library):
    assert library.get(" Necklace").id == "necklace"


def test_a_folder_without_the_painting_starts_with_its_own_first_case(library):
    assert library.default_id() == "necklace"


def test_an_editors_hidden_files_are_no_cases(library):
    for name in ("._necklace.yml", "~$necklace.yml", "necklace.yml~"):
        (library.folder / name).write_text("\0")
    assert library.problems() == {}
