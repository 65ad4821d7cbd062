"""The actions of a turn (F), one to a module."""
