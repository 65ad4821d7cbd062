"""Lessons, puzzles, tips, hints and the review: what teaches the game."""
