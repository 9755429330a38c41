"""From the player's words to a Reading. It knows no case."""
