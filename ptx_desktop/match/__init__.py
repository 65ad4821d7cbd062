"""One game being played: its seats, history, undo and branches."""
