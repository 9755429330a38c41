"""From a question about events to its query."""
