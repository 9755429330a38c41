"""The XML story format of the original Virtual Suspect."""
