import pytest

from tests.app.study.lab import Lab


@pytest.fixture
def lab(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Lab(tmp_path, capsys)
