"""The player's settings, progress and record."""
