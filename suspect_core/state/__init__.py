"""All that an interview remembers."""
