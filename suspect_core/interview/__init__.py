"""One turn, and one game."""
