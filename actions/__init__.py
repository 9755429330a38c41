"""Rasa custom actions. They only carry plain data between the tracker and the core."""

import os

from suspect_app.settings import LOOPBACK

# The action server hands the truth of a case to any caller, and `rasa run actions` would listen on
# every interface. It reads this variable after it has imported the actions.
os.environ.setdefault("SANIC_HOST", LOOPBACK)
