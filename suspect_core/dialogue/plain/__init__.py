"""Several readings can be one question. These rules give each such question a single form."""
