"""Components of the Rasa pipeline. `reading` alone works without Rasa."""
