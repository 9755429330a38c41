"""Studies: their file, a participant's way through one, and the results."""
