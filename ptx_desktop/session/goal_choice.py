"""Lets the player pick an idea on the table as their own goal."""

from dataclasses import replace

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Button, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Objection, Prompt
from ptx_desktop.controller.inputs import Drop, Tap
from ptx_desktop.controller.offer import Offer
from ptx_desktop.session.planner import Planner
from ptx_desktop.teaching.plans import can_pin
from ptx_desktop.wording.language import _


class GoalChoice:
    """While it is open, no click or drag on the table makes a move."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self.is_open = False

    def panel(self, controller: Controller) -> Coach | None:
        if not self.is_open:
            return None
        text = _("Click the idea that you want to commercialize. Its steps stay here until you unpin it.")
        return Coach(_("Choose a goal"), text, (Button(TableCommand.CANCEL, _("Cancel")),), public=True)

    def press(self, command: Command, controller: Controller) -> None:
        self.is_open = False

    def laid_over(self, display: Display) -> Display:
        if not self.is_open:
            return display
        state = display.state
        cards = [idea.card.number for _slot, idea in state.ideas() if can_pin(state, idea.card.number)]
        return replace(
            display,
            prompt=Prompt(display.viewer, _("Which idea is your goal? Click a lit one. Esc cancels.")),
            offer=Offer(),
            taps={spots.Card(card): "" for card in cards},
            changed=frozenset(),
            free_hires=frozenset(),
        )

    def choose(self, given: Tap | Drop, seat: int) -> Objection | None:
        spot = given.spot if isinstance(given, Tap) else given.piece
        if not isinstance(spot, spots.Card):
            return Objection(_("Click an idea to make it your goal, or press Esc to play."), legal=True)
        if not self._planner.pin(seat, spot.number):
            return Objection(_("Only an idea in the market can be a goal."), legal=True)
        self.is_open = False
        return None
