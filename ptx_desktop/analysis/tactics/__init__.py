"""Exact answers about how a turn can end the game. See docs/tactics.md."""
