"""The icon that ends the game at a tipping point (I1a) or in a plurality (I1c)."""

from ptx_desktop.rules.components import Card
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State


class GameEnd(Impact):
    kind = "game-end"
    stakes = Stakes(ends=True)
    spellings = ("game end", "end game", "endgame", "end of game", "game ends", "game over")
    unavoidable = True

    def play(self, state: State, seat: int, card: Card) -> None:
        end_game(state, seat, "plurality" if card.kind == "plurality" else "tipping-point")

    def play_for_exoglobal(self, state: State, seat: int, card: Card) -> None:
        """A card that is only drawn ends nothing."""
