"""The three servers (Rasa, actions, Duckling), and what trains, starts and watches them."""
