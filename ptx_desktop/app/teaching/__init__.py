"""Ties lessons and tips to the window and the profile."""
