"""What Rasa loads, and what starts it."""
