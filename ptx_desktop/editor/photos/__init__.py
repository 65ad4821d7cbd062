"""Brings an owner's photographs into a pack."""
