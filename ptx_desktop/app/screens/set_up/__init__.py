"""The screen that sets up a game."""
