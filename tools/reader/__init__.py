"""Rebuilds the weights in suspect_core/reader/weights from data/. Run it with `make reader`."""
