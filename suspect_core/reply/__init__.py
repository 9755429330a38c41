"""His reply to words or to an item: deliberated, worded and pinned."""
