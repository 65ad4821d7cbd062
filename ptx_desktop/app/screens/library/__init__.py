"""The player's saved games and their record."""

from ptx_desktop.app.screens.library.screen import show_library

__all__ = ["show_library"]
