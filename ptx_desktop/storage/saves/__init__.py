"""Saved games and hand-written positions."""
