"""Rasa's logistic regression, stored as plain arrays."""

from __future__ import annotations

from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier

_FILE = "weights.npz"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class IntentClassifier(LogisticRegressionClassifier):
    """The stock one is stored with skops, whose import alone is nearly half of Rasa's start."""

    def persist(self) -> None:
        with self._model_storage.write_to(self._resource) as folder:
            fitted = self.clf
            np.savez(folder / _FILE, fitted.classes_, fitted.coef_, fitted.intercept_)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **_: object,
    ) -> IntentClassifier:
        component: IntentClassifier = cls.create(config, model_storage, resource, execution_context)
        with model_storage.read_from(resource) as folder, np.load(folder / _FILE) as arrays:
            fitted = component.clf
            fitted.classes_, fitted.coef_, fitted.intercept_ = arrays.values()
        return component
