"""The error that a command reports in one line, without a traceback."""


class CommandError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""
