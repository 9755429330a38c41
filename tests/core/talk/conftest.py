import pytest

from suspect_app.encoder import load_encoder
from suspect_core.case.load import load_case
from suspect_core.case.world import truth
from tests.servers import ROOT


@pytest.fixture(scope="session")
def world():
    case = load_case(ROOT / "stories" / "painting.yml")
    return truth(case, case.suspects[0].id)


@pytest.fixture(params=["encoder", "spelling"])
def encoder(request):
    return load_encoder() if request.param == "encoder" else None
