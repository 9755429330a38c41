"""Personality, mood, and how they colour what he says."""
