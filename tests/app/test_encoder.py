import numpy as np
import pytest

from suspect_app.encoder import FOLDER_VARIABLE, EncoderError, load_encoder


def test_paraphrases_lie_closer_than_strangers():
    car, paraphrase, other = load_encoder()(
        ["Do you own a car?", "Got a vehicle?", "It is snowing."]
    )
    assert np.linalg.norm(car) == pytest.approx(1, abs=1e-5)
    assert np.dot(car, paraphrase) > np.dot(car, other) + 0.3


def test_a_folder_without_the_model_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(EncoderError, match=r"model_quantized\.onnx does not exist"):
        load_encoder.__wrapped__()
