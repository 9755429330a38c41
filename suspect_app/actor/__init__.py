"""A language model behind a chat server, as the actor of the core's lines."""
