"""The core's reader, as the pipeline's intent classifier and entity extractor."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from suspect_app.nlu.message import entities_for, intent_for
from suspect_core.reader.read import read

_KINDS = DefaultV1Recipe.ComponentType


@DefaultV1Recipe.register([_KINDS.INTENT_CLASSIFIER, _KINDS.ENTITY_EXTRACTOR], is_trainable=False)
class Reader(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Its weights ship with the core. `make reader` trains them, and `rasa train` does not."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> Reader:
        read("Hello.")  # loads the network, so that no player waits for it
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            reading = read((message.get(TEXT) or "").encode(errors="replace").decode())
            found = self.add_extractor_name(list(entities_for(reading)))
            message.set(INTENT, intent_for(reading), add_to_output=True)
            message.set(ENTITIES, message.get(ENTITIES, []) + found, add_to_output=True)
        return messages
