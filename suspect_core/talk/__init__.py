"""Talk outside the story: the dialogue graph and the fallbacks."""
