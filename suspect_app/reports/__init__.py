"""Debriefs for trainers: who may see one, and its text, page and class table."""
