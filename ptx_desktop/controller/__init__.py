"""Turns a picked-up piece and a drop into a legal move, a preview or a refusal."""
