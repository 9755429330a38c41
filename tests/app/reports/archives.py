"""A tracker store filled as the server fills it, and the commands that read it."""

import json
import shutil
from itertools import count

import msgspec

from suspect_app.cli.main import main
from suspect_app.research.archive import interviews_of
from suspect_app.storage.store import open_store
from suspect_core import Interview
from suspect_core.tools.debrief.transcript import prompt
from tests.core.tools.debrief.played import CASE_FILE, dairy, replies

NOON = 1_710_072_000  # on 10 March 2024, in UTC


class Archive:
    def __init__(self, folder, capsys):
        self.data, self.stories = folder / "data", folder / "stories"
        self.store = open_store(self.data)
        self.stories.mkdir()
        shutil.copy(CASE_FILE, self.stories)
        self._capsys = capsys
        self._clock = count(NOON, 10)

    def play(self, sender, moves, **settings):
        """Stores an interview, and gives its id."""
        interview = Interview(dairy(), **settings)
        for reply in replies(interview, moves):
            text = prompt(reply.record.given) or "/start_case"
            slots = json.loads(msgspec.json.encode(interview.save()))
            self.append(sender, text, slots)
        return interviews_of(self.store, sender)[-1].id

    def append(self, sender, text, slots):
        now, held = next(self._clock), self.store.slots(sender)
        events = [{"event": "user", "text": text, "timestamp": now}]
        events += [
            {"event": "slot", "name": name, "value": value, "timestamp": now}
            for name, value in slots.items()
            if held.get(name) != value
        ]
        self.store.append(sender, events)

    def run(self, *arguments):
        """What the command prints."""
        status, out, err = self.attempt(*arguments)
        assert status == 0, err
        return out

    def refusal(self, *arguments):
        status, out, err = self.attempt(*arguments)
        assert (status, out) == (1, "")
        return err

    def attempt(self, *arguments):
        status = main([*map(str, arguments), "--data", str(self.data)])
        return status, *self._capsys.readouterr()
