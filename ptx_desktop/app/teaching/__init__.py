"""The screens and coaching that teach the game."""
