"""The player's saved games and their record."""
