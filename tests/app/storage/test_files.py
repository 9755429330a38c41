"""What SQLite's files hold, for a host who copies them or has promised to delete."""

import os
import shutil
import subprocess
import sys

import pytest

from suspect_app.settings import DATA
from suspect_app.storage.store import FILE_NAME, open_store

PRIVATE = [{"event": "user", "text": "My name is Zebedee Quince."}]
# Like Rasa's server, it never frees its store.
SERVER = f"""
import gc
from suspect_app.storage.tracker_store import InterviewStore
held = [InterviewStore()]
held.append(held)
held[0].store.append("ann", {PRIVATE})
gc.freeze()
"""


@pytest.mark.parametrize(
    "remove", [lambda store: store.delete("ann"), lambda store: store.replace("ann", [])]
)
def test_removed_text_is_in_no_file_while_the_server_runs(tmp_path, remove):
    served = open_store(tmp_path)
    served.append("ann", PRIVATE)
    remove(open_store(tmp_path, create=False))
    assert [file.name for file in tmp_path.iterdir() if b"Zebedee" in file.read_bytes()] == []


def test_after_a_clean_stop_the_one_file_holds_everything(tmp_path):
    environment = {**os.environ, DATA: str(tmp_path / "data")}
    subprocess.run([sys.executable, "-c", SERVER], env=environment, check=True)
    shutil.copy(tmp_path / "data" / FILE_NAME, tmp_path)
    assert open_store(tmp_path, create=False).events("ann") == PRIVATE
