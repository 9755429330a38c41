"""Finds the query by which a question asks for events of his story."""
