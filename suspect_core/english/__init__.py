"""What English words are and mean, whatever the case."""
