"""Mines the puzzles from self-play. docs/lessons.md has the commands."""
