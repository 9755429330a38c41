"""Splits a message into words with spaCy, and passes their parts of speech to the action."""

from __future__ import annotations

from typing import Any

import spacy
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.tokenizers.tokenizer import Token, Tokenizer
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from suspect_app.nlu.reading import WORDS


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=False)
class SpacyWords(Tokenizer):
    """Rasa's own spaCy components keep their tags to themselves, and run parts that we never read.

    The core parses questions itself and links names to the case, so only the tagger is loaded.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "model": "en_core_web_md",
            "intent_tokenization_flag": False,
            "intent_split_symbol": "_",
        }

    @staticmethod
    def required_packages() -> list[str]:
        return ["spacy"]

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        self._tag = spacy.load(config["model"], exclude=["parser", "senter", "ner", "lemmatizer"])

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        words = [word for word in self._tag(message.get(attribute)) if not word.is_space]
        if attribute == TEXT:
            tags = [[word.idx, word.idx + len(word), word.pos_] for word in words]
            message.set(WORDS, tags, add_to_output=True)
        return [Token(word.text, word.idx) for word in words]
