"""For writers, trainers and researchers: nothing here plays a turn for a player."""
