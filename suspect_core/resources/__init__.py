"""Reads the data that is shipped, and packs the data that is stored."""
