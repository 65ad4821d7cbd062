"""Challenges as files, and the campaign that is made of them. docs/challenges.md describes the format."""
