"""The Python 3.10 environment in which Rasa runs. Only the standard library is used here."""
