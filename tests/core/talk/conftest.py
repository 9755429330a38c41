import pytest

from suspect_core.case.world import truth
from tests.core.playing import shipped


@pytest.fixture(scope="session")
def world():
    return truth(shipped("painting"), "peter")
