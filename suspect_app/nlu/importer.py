"""Gives `rasa train` the project without the reader's corpus."""

from __future__ import annotations

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData


class WithoutCorpus(RasaFileImporter):
    """No component learns from data/nlu, and Rasa would take minutes to load it."""

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        """Rasa leaves the pipeline out of a model that has no examples, so each name is one."""
        return TrainingData([Message.build(name, name) for name in self.get_domain().intents])
