"""The private looks that are laid over the table."""

from itertools import zip_longest
from random import Random

from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import Button, Play, TableCommand
from ptx_desktop.controller.display import Sheet
from ptx_desktop.rules.components import COLOUR_OF
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import sphere_name


def curtain(seat: int, name: str, may_cancel: bool) -> Sheet:
    """Comes before anything private at a shared screen."""
    show = Button(TableCommand.LIFT_CURTAIN, _("Show me"), primary=True)
    text = _("Everyone else, look away: what comes next is secret.")
    buttons = (Button(TableCommand.CANCEL, _("Cancel")), show) if may_cancel else (show,)
    return Sheet(_("Only {name} may look").format(name=name), text, buttons, seat, aside=True)


def sphere_choice(briefing: Briefing) -> Sheet:
    player = briefing.seen.players[briefing.seat]
    spheres = [move.sphere for move in briefing.moves if isinstance(move, HideSphere)]
    # In a fixed order, the place where the pointer is left would give the choice away.
    Random(briefing.shuffle).shuffle(spheres)
    if player.offered:  # the buttons stand two to a row, each under a card of its colour
        first = briefing.seen.pack.card[player.offered[0]].colours
        left = [sphere for sphere in spheres if COLOUR_OF[sphere] in first]
        right = [sphere for sphere in spheres if sphere not in left]
        spheres = [sphere for row in zip_longest(left, right) for sphere in row if sphere]
    buttons = [Button(Play(HideSphere(sphere)), sphere_name(sphere), colour=COLOUR_OF[sphere]) for sphere in spheres]
    if player.hidden_sphere:
        text = _("Yours is now {sphere}. Changing it takes an action.").format(sphere=sphere_name(player.hidden_sphere))
        buttons.append(Button(TableCommand.CANCEL, _("Cancel")))
    else:
        text = _(
            "Pick one of these two cards' colours; the cards then leave the game. Your companies and solved problems "
            "in that sphere earn extra points. If unsure, pick one whose symbol you see beside many impacts."
        )
    return Sheet(_("Choose your Hidden Sphere"), text, tuple(buttons), briefing.seat, player.offered, aside=True)


def sphere_peek(briefing: Briefing) -> Sheet:
    sphere = briefing.seen.players[briefing.seat].hidden_sphere
    assert sphere
    title = _("Your Hidden Sphere: {sphere}").format(sphere=sphere_name(sphere))
    hide = Button(TableCommand.CANCEL, _("Hide it"), colour=COLOUR_OF[sphere])
    return Sheet(
        title, _("While you look, “How this could end” counts it for you."), (hide,), briefing.seat, aside=True
    )


def deck_peek(briefing: Briefing) -> Sheet:
    title, text = _("The top card of the deck"), _("The next research draws it first.")
    hide = Button(TableCommand.CANCEL, _("Put it back"), primary=True)
    return Sheet(title, text, (hide,), briefing.seat, briefing.seen.deck[:1], aside=True)
