"""An unofficial desktop edition of Pax Transhumanity.

The names in `__all__` are the interface for people who write bots; everything else is internal.
They load on first use, so that they cost the app's start nothing.
"""

from typing import TYPE_CHECKING

__all__ = [
    "IllegalMoveError",
    "MalformedMoveError",
    "SaveError",
    "bot_move",
    "legal_moves",
    "load",
    "new_game",
    "play",
    "save",
    "view",
]

if TYPE_CHECKING:
    from ptx_desktop.public import (
        IllegalMoveError,
        MalformedMoveError,
        SaveError,
        bot_move,
        legal_moves,
        load,
        new_game,
        play,
        save,
        view,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ptx_desktop import public

        return getattr(public, name)
