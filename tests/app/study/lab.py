"""A study on a small case, whose participants take each step as the server has them do."""

import json

import msgspec

from suspect_app.library import Library
from suspect_app.research.archive import player_id
from suspect_app.storage.roster import Roster
from suspect_app.study.course import Course, Stage
from suspect_app.study.load import load_study
from suspect_app.study.registry import register
from suspect_core import Interview
from tests.app.reports.archives import Archive

STUDY = """\
version: 1
title: Manners
seed: 7
consent: |
  We keep what
  you type.

  You may stop.
limit: {minutes: 5, turns: 2}
conditions:
  calm: {case: dairy, persona: plain}
  cross: {case: dairy, persona: hostile, mode: honest, difficulty: hard}
before:
  age: {type: number, ask: How old?, least: 18, most: 99, whole: true}
  job: {type: choice, ask: Police?, options: [Yes, No]}
  sure: {type: rating, ask: How sure?}
after:
  trust:
    type: rating
    ask: Do you agree?
    labels: [Not at all, Fully]
    items:
      open: She was open.
      sly: {text: She was sly., reversed: true}
  sure: {type: rating, ask: How sure?}
  notes: {type: text, ask: Anything else?, optional: true}
"""
BEFORE = {"age": 30, "job": "No", "sure": 2}
AFTER = {"trust_open": 4, "trust_sly": 1, "sure": 5}


class Lab(Archive):
    def __init__(self, folder, capsys):
        super().__init__(folder, capsys)
        self.file = folder / "manners.yml"
        self.file.write_text(STUDY)

    @property
    def roster(self):
        return Roster(self.store)

    def edit(self, old, new, file=None):
        file = file or self.file
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))

    def load(self):
        return load_study(self.file, Library(self.stories))

    def open(self):
        register(self.roster, self.load())

    def course(self, sender):
        return Course(self.store, self.file.stem, sender)

    def reach(self, sender, stage=Stage.DONE, after=AFTER):
        """Takes a participant as far as that stage, and gives their code."""
        steps = {
            Stage.CONSENT: lambda: self.course(sender).consent(),
            Stage.BEFORE: lambda: self.course(sender).answer(Stage.BEFORE, BEFORE),
            Stage.INSTRUCTIONS: lambda: self.course(sender).enter(),
            Stage.INTERVIEW: lambda: self.move(sender, lambda game: game.charge(None)),
            Stage.AFTER: lambda: self.course(sender).answer(Stage.AFTER, after),
        }
        for _ in steps:
            if (now := self.course(sender).stage()) is not stage:
                steps[now]()
        assert self.course(sender).stage() is stage
        return player_id(sender)

    def move(self, sender, play=Interview.hint):
        interview = Interview.load(self.store.slots(sender))
        play(interview)
        self.append(sender, "a move", json.loads(msgspec.json.encode(interview.save())))
