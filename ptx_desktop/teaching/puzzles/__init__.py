"""Puzzles: where they come from, how they are judged, and what is said of them."""
