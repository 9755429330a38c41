import pytest

from suspect_core.case.diagnostics import CaseError
from suspect_core.case.load import load_case


@pytest.fixture
def load(tmp_path):
    """Loads text or bytes as a case file."""

    def load(content, name="case.yml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_case(path)

    return load


@pytest.fixture
def refusal(load):
    """The only diagnostic of a file that does not load."""

    def refusal(content, name="case.yml"):
        with pytest.raises(CaseError) as caught:
            load(content, name)
        (found,) = caught.value.diagnostics
        return found

    return refusal
