"""Rasa custom actions. They only carry plain data between the tracker and the core."""
