"""The errors that are told in a sentence, without a traceback."""


class CommandError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""


class Refusal(Exception):
    """A message that cannot be played. The text tells the player why, and nothing changes."""
