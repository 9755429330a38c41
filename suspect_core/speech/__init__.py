"""From answers to first-person English."""
