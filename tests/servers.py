"""`suspect serve` and PostgreSQL as real processes on loopback, for tests and benchmarks."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from suspect_app.server.client import Client
from suspect_app.server.stack import free_ports
from suspect_app.settings import DATABASE_URL, LOOPBACK
from suspect_app.storage.database import Postgresql
from suspect_app.storage.store import Store, open_store

ROOT = Path(__file__).resolve().parents[1]
SUSPECT = [sys.executable, "-m", "suspect_app.cli"]
PATIENCE = 180  # seconds; only a fault makes anything wait this long


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {condition}."
        time.sleep(0.05)
    return found


def says_yes(heard):
    """True or False by the first yes or no of a reply's first sentence, and None if it has none."""
    first_sentence = re.split(r"[.!?]\s", heard.text.lower())[0]
    word = re.search(r"\b(?:(yes|yeah)|no|nope|never)\b", first_sentence)
    return word and bool(word[1])


def free_port():
    return free_ports([(LOOPBACK, 0)])[0]


class Server:
    """Keeps its cases, data and log in `folder`. It can be started again after a stop or a kill."""

    def __init__(self, folder, *options, environment=None):
        self.stories = shutil.copytree(ROOT / "stories", folder / "stories")
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.environment = {**os.environ, **(environment or {})}
        self.process = None
        port = free_port()
        self.url = f"http://{LOOPBACK}:{port}"
        places = ["--stories", self.stories, "--data", self.data]
        self._command = [*SUSPECT, "serve", "--port", str(port), *places, *options]

    def __enter__(self):
        if self.process is None:
            self.launch()
        try:
            self.await_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, failure, *_):
        self.stop()
        if failure:
            print(self.log.read_text(), file=sys.stderr)

    @property
    def store(self):
        url = self.environment.get(DATABASE_URL)
        return Store(Postgresql(url)) if url else open_store(self.data)

    @property
    def trainer_link(self):
        return re.search(r"\S+#token=\S+", self.log.read_text())[0]

    @property
    def trainer_token(self):
        return self.trainer_link.partition("#token=")[2]

    def player(self, sender=None):
        """A sender on the REST channel, by default a new one."""
        return Client(self.url, sender or uuid.uuid4().hex)

    def launch(self):
        with self.log.open("w") as log:
            self.process = psutil.Popen(
                self._command,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def await_ready(self):
        def is_ready():
            assert self.process.poll() is None, self.log.read_text()
            return re.search("^Ready", self.log.read_text(), re.MULTILINE)

        wait_until(is_ready)

    def part(self, module):
        """The process of `rasa_server`, `action_server` or `duckling_server`."""
        (found,) = (each for each in self.process.children() if module in " ".join(each.cmdline()))
        return found

    @contextmanager
    def paused(self, module):
        process = self.part(module)
        process.suspend()
        try:
            yield
        finally:
            process.resume()

    def kill(self):
        everything = [self.process, *self.process.children(recursive=True)]
        for process in everything:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        wait_until(lambda: not any(map(is_alive, everything)))

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.wait(PATIENCE)


def is_alive(process):
    try:
        # The first thread is a zombie while the others still hold the process's ports.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False


@contextmanager
def running_postgresql():
    """A new cluster of the PostgreSQL that `make test` installs. Gives its address."""
    programs, port = Path(sys.prefix, "postgresql/bin"), free_port()
    # PostgreSQL refuses to run as root. A user namespace lets it read root's files all the same.
    as_user = ["unshare", "--map-user=1", "--map-group=1"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as folder:
        cluster = ["-D", f"{folder}/cluster"]
        initdb = [programs / "initdb", *cluster, "--username=suspect", "--auth=trust", "--no-sync"]
        subprocess.run([*as_user, *initdb, "-E", "UTF8"], check=True, stdout=subprocess.DEVNULL)
        control = [*as_user, programs / "pg_ctl", *cluster, "--silent", "--log", f"{folder}/log"]
        options = f"-h {LOOPBACK} -p {port} -k ''"
        subprocess.run([*control, "-o", options, "start"], check=True)
        try:
            yield f"postgresql://suspect@{LOOPBACK}:{port}/postgres"
        finally:
            subprocess.run([*control, "--mode=immediate", "stop"], check=True)
