"""Names that are easily taken for one another."""

import pytest

from suspect_core import load_case
from tests.core.dialogue.exchanges import no, table, yes

CASE = """
version: 1
title: The Lodger
interview: 2022-01-02 10:00
suspects:
  nora: {name: Nora Quill, home: room}
people:
  owner: {name: the owner of the inn}
places:
  room: {name: Room 12, type: room}
  inn: {name: the inn, type: inn}
things:
  saw: a hacksaw
  ferry: the ferry
events:
  - {time: 2022-01-01 08:00 to 09:00, action: clean, place: room}
  - {time: 09:00 to 10:00, action: borrow, theme: saw, place: inn}
  - {time: 10:00 to 11:00, action: repair, theme: ferry, place: inn}
  - {time: 11:00 to 12:00, action: buy, theme: saw, place: inn}
"""


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    path = tmp_path_factory.mktemp("names") / "lodger.yml"
    path.write_text(CASE)
    return load_case(path)


@table(
    yes("Were you in Room 12?"),
    no("Were you in Room 14?"),
    yes("Did you borrow the saw?"),
    yes("Did you repair the boat?"),
    yes("Were you at the inn?"),
)
def test_each_name_means_its_own_thing(exchange, case):
    exchange.check(case)
