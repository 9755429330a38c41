"""Ties the phrases of a reading to one World."""
