"""The interrogation room: its page, and what the page may know."""
