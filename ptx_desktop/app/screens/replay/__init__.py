"""Stepping through a game."""

from ptx_desktop.app.screens.replay.screen import show_replay

__all__ = ["show_replay"]
