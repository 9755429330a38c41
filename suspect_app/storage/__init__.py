"""Where interviews are kept. Only `tracker_store` and `lock_store` import Rasa."""
