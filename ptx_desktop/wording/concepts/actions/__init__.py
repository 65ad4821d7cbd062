"""The words for the actions (F)."""
