"""Finds the faults of a case that loads, and proves that it can be won."""
