"""The trainer's page: the class as it plays, each debrief, corrections and releases."""
