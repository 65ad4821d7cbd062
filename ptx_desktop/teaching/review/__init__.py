"""The review of a game: what each action cost, the few that mattered, and what to learn from them."""
