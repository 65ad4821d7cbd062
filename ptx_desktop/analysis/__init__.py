"""What follows from a position, found by asking the engine. It makes no sentences."""
