"""An honest engine that answers queries from a World."""
