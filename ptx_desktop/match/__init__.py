"""One game being played: its seats, history and save files."""
