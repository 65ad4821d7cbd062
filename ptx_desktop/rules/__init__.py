"""The rules of the game: plain data and functions, with no text for players."""
