"""A language model may speak his lines. It sees no secret, and each line is checked."""
