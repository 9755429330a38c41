"""Starts servers, starts again any that dies or hangs, and stops them all together."""

from __future__ import annotations

import http.client
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.runtime.steps import announce

TICK = 0.2
PROBE_EVERY = 2
HUNG_AFTER = 30  # seconds without an answer, from a server that had been answering
LONGEST_START = 600
LONGEST_PAUSE = 30  # between the starts of a server that keeps failing
STOP_PATIENCE = 5


@dataclass(frozen=True)
class Service:
    name: str
    module: str  # run with the port and then the arguments
    port: int
    probe: str  # a path that answers once it is up
    host: str = "127.0.0.1"
    arguments: tuple[str, ...] = ()

    def answers(self) -> bool:
        try:
            with closing(http.client.HTTPConnection(self.host, self.port, timeout=2)) as link:
                link.request("GET", self.probe)
                return link.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


class _Process:
    def __init__(self, service: Service, folder: Path, environment: Mapping[str, str]) -> None:
        self.service = service
        self._folder = folder
        self._environment = environment
        self._failed_starts = 0
        self._up = False
        self._start()

    def is_up(self) -> bool:
        if not self._up and self.service.answers():
            self._up, self._failed_starts, self._heard = True, 0, time.monotonic()
        return self._up

    def trouble(self) -> str | None:
        if (status := self._popen.poll()) is not None:
            return f"stopped with status {status}"
        silence = time.monotonic() - self._heard
        if not self.is_up():
            return "did not come up" if silence > LONGEST_START else None
        if silence > PROBE_EVERY and self.service.answers():
            self._heard = time.monotonic()
            return None
        return "stopped answering" if silence > HUNG_AFTER else None

    def mend(self) -> None:
        trouble = self.trouble()
        pause = min(2**self._failed_starts - 1, LONGEST_PAUSE)
        if trouble and time.monotonic() - self._heard >= pause:
            announce(f"{self.service.name} {trouble}. Starting it again...")
            self._failed_starts += 1
            self.wait(0)
            self._start()

    def ask_to_stop(self) -> None:
        self._popen.terminate()

    def wait(self, patience: float) -> None:
        try:
            self._popen.wait(patience)
        except subprocess.TimeoutExpired:
            self._popen.kill()
        self._popen.communicate()

    def _start(self) -> None:
        service = self.service
        self._up, self._heard = False, time.monotonic()
        self._popen = subprocess.Popen(
            [sys.executable, "-m", service.module, str(service.port), *service.arguments],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.PIPE,  # see child.prepare
            stdout=sys.stderr,
        )


class Supervisor:
    """A context in which the services are up, and outside which none is left running."""

    def __init__(
        self, services: Sequence[Service], folder: Path, environment: Mapping[str, str]
    ) -> None:
        self._launch = (_Process(service, folder, environment) for service in services)
        self._processes: list[_Process] = []
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Supervisor:
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if stop is not signal.SIGHUP or signal.getsignal(stop) is not signal.SIG_IGN:  # nohup
                signal.signal(stop, signal.default_int_handler)
        try:
            for process in self._launch:
                self._processes.append(process)
            self._await_all()
        except BaseException:
            self.__exit__()
            raise
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        if self._watcher.is_alive():
            self._watcher.join()
        for process in self._processes:
            process.ask_to_stop()
        deadline = time.monotonic() + STOP_PATIENCE
        for process in self._processes:
            process.wait(max(0, deadline - time.monotonic()))

    def serve(self, ready: str, *more: str) -> None:
        """Prints its lines once all are up, and returns when a signal has stopped them."""
        with suppress(KeyboardInterrupt), self:
            print("\n".join([f"Ready. {ready} (Ctrl-C stops it)", *more]), flush=True)
            self._stopping.wait()

    def _await_all(self) -> None:
        while not all(process.is_up() for process in self._processes):
            for process in self._processes:
                if trouble := process.trouble():
                    raise CommandError(f"{process.service.name} {trouble}. Its errors are above.")
            time.sleep(TICK)

    def _watch(self) -> None:
        while not self._stopping.wait(TICK):
            for process in self._processes:
                if not self._stopping.is_set():
                    process.mend()
