"""The trainer's routes on a real server: who may use them, and what they refuse."""

import csv
import http.client
import io
import json
import re
import subprocess
import uuid
from contextlib import closing
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
import yaml

from suspect_app.channels.switch import SwitchedOff
from suspect_app.research.archive import interviews_of
from suspect_app.settings import TRAINER_TOKEN
from suspect_app.trainer.api import ROUTES
from suspect_app.trainer.channel import TrainerPage
from tests.app.channels.standins import PATIENCE, stand_ins
from tests.servers import ROOT, SUSPECT

THREAT = {"question": None, "conduct": ["threat"], "procedure": []}
QUESTION = "Where were you at 4 pm?"


def send(server, method, path, body=None, headers=None):
    """With the token, unless other headers are given."""
    if headers is None:
        headers = {"Authorization": f"Bearer {server.trainer_token}"}
    content = body if body is None or isinstance(body, bytes) else json.dumps(body)
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as link:
        link.request(method, path if path[0] == "/" else f"/trainer/api/{path}", content, headers)
        reply = link.getresponse()
        reply.content = reply.read()
        reply.text = reply.content.decode(errors="replace")
        return reply


class Trainee:
    """Has asked one question, and let the suspect go."""

    def __init__(self, server):
        self.name, self.player = f"Trainee {uuid.uuid4().hex[:8]}", server.player()
        self.player.start("necklace", label=self.name)
        self.player.say(QUESTION)
        self.player.say('/charge{"suspect": null}')
        self.id = interviews_of(server.store, self.player.sender)[0].id
        self.path = f"interviews/{self.id}"


@pytest.fixture
def trainee(classroom):
    return Trainee(classroom)


def test_no_route_does_or_tells_anything_without_the_token(classroom, trainee):
    token, sender = classroom.trainer_token, trainee.player.sender
    wrong = ["", token[:-1], f"{token}x", token.swapcase(), "the-trainers-token", sender, "é"]
    attempts = [({"Authorization": f"Bearer {each}"}, 401) for each in wrong]
    attempts += [({}, 401), ({"Cookie": f"token={token}"}, 401)]
    for site in (stand_ins().url, "null"):  # the first is named by --cors
        attempts.append(({"Authorization": f"Bearer {token}", "Origin": site}, 403))
    parts = {"name": trainee.id, "kind": "html", "turn": "1"}
    for method, route, _ in ROUTES:
        path = re.sub(r"<(\w+)[^>]*>", lambda part: parts[part[1]], route)[1:]
        body = {"POST": {"interviews": [trainee.id]}, "PUT": THREAT}.get(method)
        for headers, status in attempts:
            reply = send(classroom, method, f"{path}?token={token}", body, headers)
            assert (reply.status, len(reply.text) < 200) == (status, True), (path, headers)
    assert (classroom.store.released(sender), classroom.store.corrections(sender)) == (set(), {})


def test_what_anyone_can_fetch_holds_neither_the_token_nor_the_class(classroom, trainee):
    scripts = (ROOT / "suspect_app/trainer/static").iterdir()
    paths = ["/", "/health", "/trainer/"]
    for path in paths + [f"/trainer/static/{each.name}" for each in scripts]:
        reply = send(classroom, "GET", path, headers={})
        assert reply.status == 200
        assert not re.search(
            f"{classroom.trainer_token}|{trainee.name}", f"{reply.headers}{reply.text}"
        )
    assert send(classroom, "GET", "/trainer/static/..%2Fkey.py", headers={}).status == 404
    assert send(classroom, "GET", "/trainer", headers={}).headers["Location"] == "trainer/"
    assert classroom.log.read_text().count(classroom.trainer_token) == 1  # the link


def test_the_page_cannot_be_framed_and_its_data_is_not_cached(classroom, trainee):
    page, data = (send(classroom, "GET", path) for path in ("/trainer/", trainee.path))
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert data.headers["Cache-Control"] == "no-store"
    assert trainee.player.sender not in data.text


def test_plain_rasa_has_no_trainers_page_without_a_token(monkeypatch):
    monkeypatch.delenv(TRAINER_TOKEN, raising=False)
    assert isinstance(TrainerPage.from_credentials(None), SwitchedOff)


def test_a_page_is_sent_again_only_when_it_has_changed(classroom, trainee):
    headers = {"Authorization": f"Bearer {classroom.trainer_token}"}
    headers["If-None-Match"] = send(classroom, "GET", trainee.path).headers["ETag"]
    assert send(classroom, "GET", trainee.path, headers=headers).status == 304
    send(classroom, "PUT", f"{trainee.path}/turns/1", THREAT)
    assert send(classroom, "GET", trainee.path, headers=headers).status == 200


def test_a_correction_reaches_every_report_until_it_is_undone(classroom, trainee):
    def report(*options):
        command = [*SUSPECT, "report", trainee.id, *options, "--data", classroom.data]
        return subprocess.check_output(command, text=True)

    def download(kind):
        return send(classroom, "GET", f"class/{kind}?names={trainee.id}")

    def violations():
        (row,) = csv.DictReader(io.StringIO(download("csv").content.decode("utf-8-sig")))
        own = json.loads(send(classroom, "GET", f"{trainee.path}/files/json").text)
        assert int(row["violations"]) == own["tally"]["violations"]
        return own["tally"]["violations"]

    assert send(classroom, "POST", "releases", {"interviews": [trainee.id]}).status == 204
    clean = trainee.player.say("/debrief").text
    assert send(classroom, "PUT", f"{trainee.path}/turns/1", THREAT).status == 204
    assert violations() == json.loads(report("--format", "json"))["tally"]["violations"] == 1
    assert trainee.player.say("/debrief").text.count("threat") > clean.count("threat")
    with ZipFile(io.BytesIO(download("handouts").content)) as pages:
        (handout,) = set(pages.namelist()) - {"index.html"}
        own = send(classroom, "GET", f"{trainee.path}/files/html")
        assert pages.read(handout) == own.content
        assert own.headers["Content-Disposition"].endswith(f"'{handout}")
    (block,) = yaml.safe_load(download("examples").text)["nlu"]
    assert (block["intent"], "Where were you" in block["examples"]) == ("threaten", True)
    assert report("--examples") == download("examples").text

    assert send(classroom, "DELETE", f"{trainee.path}/turns/1").status == 204
    assert (violations(), trainee.player.say("/debrief").text) == (0, clean)
    assert "No turn" in download("examples").text


def test_bad_input_is_refused_with_its_cause_and_changes_nothing(classroom, trainee):
    turn = f"{trainee.path}/turns/1"
    for method, path, body, status, cause in [
        ("PUT", turn, THREAT | {"conduct": ["sarcasm"]}, 400, "sarcasm"),
        ("PUT", turn, THREAT | {"doubtful": True}, 400, "doubtful"),
        ("PUT", turn, {}, 400, "question"),
        ("PUT", turn, b"\xff{", 400, "JSON"),
        ("PUT", f"{trainee.path}/turns/0", THREAT, 404, "no turn 0"),
        ("PUT", f"{trainee.path}/turns/{10**30}", THREAT, 404, "no turn"),
        ("POST", "releases", {"interviews": [trainee.id, "nobody-1"]}, 404, "nobody-1"),
        ("GET", f"{trainee.path}0", None, 404, "no interview"),
        ("GET", f"{trainee.path}/files/pdf", None, 404, "html"),
        ("GET", "class/xlsx", None, 404, "csv"),
        ("GET", "class/csv?case=none", None, 404, "filters"),
        ("GET", "class?since=monday", None, 400, "YYYY-MM-DD"),
    ]:
        reply = send(classroom, method, path, body)
        assert (reply.status, cause in reply.text) == (status, True), (path, reply.text)
    sender = trainee.player.sender
    assert (classroom.store.released(sender), classroom.store.corrections(sender)) == (set(), {})
