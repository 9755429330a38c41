"""Fits the linear model that gives a second opinion on threats, promises and insults."""

from __future__ import annotations

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from suspect_core.moves.reading import COERCING
from suspect_core.reader.network import WEIGHTS
from suspect_core.reader.pressure import features
from tools.reader import corpus

TRAINEES = ("cadet", "trainee", "whole")  # the writers whose every line is used
ONE_IN = 10  # of the others' harmless lines


def rebuild() -> None:
    parts = [
        part
        for path in corpus.files("nlu", held_out=False)
        for at, part in enumerate(corpus.parts([path]))
        if path.parent.name in TRAINEES or part.intent in COERCING or at % ONE_IN == 0
    ]
    rows = sparse.vstack([sparse.csr_matrix(features(part.text)) for part in parts])
    model = LogisticRegression(C=10, solver="liblinear", fit_intercept=False, random_state=0)
    model.fit(rows, [part.intent in COERCING for part in parts])
    np.save(WEIGHTS / "pressure.npy", model.coef_[0].astype(np.float32))
    corpus.stamp("pressure").write_text(f"{corpus.digest('pressure')}\n")
