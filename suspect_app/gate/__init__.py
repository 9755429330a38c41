"""The one way in, for every channel: limits, allowed moves, and no reply before it is stored."""
