"""The `suspect` command: one module for each of its commands."""
