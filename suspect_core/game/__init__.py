"""The rules around the questioning: evidence, checks, hints and the ending."""
