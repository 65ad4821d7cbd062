"""Stepping through a game."""

from ptx_desktop.app.replay.screen import show_replay

__all__ = ["show_replay"]
