import shutil

import pytest

from suspect_app.errors import Refusal
from suspect_app.library import Library
from tests.servers import ROOT


@pytest.fixture
def library(tmp_path):
    shutil.copy(ROOT / "stories/necklace.yml", tmp_path)
    return Library(tmp_path)


def test_a_broken_case_gives_its_file_and_line_and_the_others_load(library):
    (library.folder / "torn.yml").write_text("version: 1\ntitle: [unclosed\n")
    assert list(library.cases()) == ["necklace"]
    with pytest.raises(Refusal, match=r"torn\.yml:\d+") as raised:
        library.get("torn")
    assert str(library.folder) not in str(raised.value)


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
