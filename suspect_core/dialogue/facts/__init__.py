"""From a question about who or what something is to its query."""
