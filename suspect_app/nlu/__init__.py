"""Components of the Rasa pipeline. `message` alone works without Rasa."""
