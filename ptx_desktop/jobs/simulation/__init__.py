"""Many games between bots, and their figures."""
