"""One open game: who drives each seat, and what the coach is saying."""
