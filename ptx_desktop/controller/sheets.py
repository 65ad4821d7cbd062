"""The questions, private looks and end screen that are laid over the table."""

from random import Random

from ptx_desktop.controller.display import Button, ScoreColumn, Sheet, Summary
from ptx_desktop.controller.figures import points_now
from ptx_desktop.controller.tray import play_command
from ptx_desktop.match.match import Rewind
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import COLOUR_OF
from ptx_desktop.rules.moves import HideSphere
from ptx_desktop.rules.state import Ending, State
from ptx_desktop.wording import results
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import ending_name, sphere_name


def _question(title: str, text: str, yes: str) -> Sheet:
    return Sheet(title, text, (Button("cancel", _("Cancel")), Button("confirm", yes, primary=True)))


def unused_actions(count: int) -> Sheet:
    text = ngettext("You still have {count} action.", "You still have {count} actions.", count)
    return _question(_("End your turn?"), text.format(count=count), _("End turn"))


def game_ending(ending: Ending, seen: State, names: tuple[str, ...]) -> Sheet:
    """`seen` is the table's view, so no Hidden Sphere is counted that is not on show."""
    text = _("This move ends the game: {ending}. Before it, the points are: {points}.")
    points = ", ".join(f"{name} {points_now(seen, seat, ending)}" for seat, name in enumerate(names))
    return _question(_("End the game?"), text.format(ending=ending_name(ending), points=points), _("End the game"))


def wasteful_sale(value: int, price: int) -> Sheet:
    text = _("To pay {price} you must sell patents worth {value}, and no change is given.")
    return _question(_("Sell at a loss?"), text.format(price=price, value=value), _("Sell"))


def sensitive_rewind(rewind: Rewind, names: tuple[str, ...]) -> Sheet:
    reasons = []
    if rewind.reveals:
        reasons.append(_("Something hidden has come to light since then, and you cannot unsee it."))
    if rewind.other_seat is not None:
        reasons.append(_("This takes back a move by {name}.").format(name=names[rewind.other_seat]))
    return _question(_("Go back?"), " ".join(reasons), _("Go back"))


def resignation(name: str) -> Sheet:
    text = _("{name} leaves the game and cannot win. The pieces stay on the table.").format(name=name)
    return _question(_("Resign?"), text, _("Resign"))


def stalemate() -> Sheet:
    text = _("If everyone agrees, the game ends now and scores as a plurality, with no nuclear exchange.")
    return _question(_("Call a stalemate?"), text, _("We all agree"))


def curtain(seat: int, name: str, setup: bool) -> Sheet:
    """Comes before anything private at a shared screen."""
    show = Button("lift-curtain", _("Show me"), primary=True)
    text = _("Everyone else, look away: what comes next is secret.")
    buttons = (show,) if setup else (Button("cancel", _("Cancel")), show)
    return Sheet(_("Only {name} may look").format(name=name), text, buttons, seat, aside=True)


def sphere_choice(state: State, seat: int) -> Sheet:
    buttons = [
        Button(play_command(move), sphere_name(move.sphere), colour=COLOUR_OF[move.sphere])
        for move in engine.legal_moves(state)
        if isinstance(move, HideSphere)
    ]
    # In a fixed order, the place where the pointer is left would give the choice away.
    Random(f"{state.random}:{seat}:{state.round}").shuffle(buttons)
    player = state.players[seat]
    if player.hidden_sphere:
        text = _("Yours is now {sphere}. Changing it takes an action.").format(sphere=sphere_name(player.hidden_sphere))
        buttons.append(Button("cancel", _("Cancel")))
    else:
        text = _(
            "Pick one of these two cards' colours; the cards then leave the game. Your companies and solved problems "
            "in that sphere earn extra points. If unsure, pick one whose symbol you see beside many impacts."
        )
    return Sheet(_("Choose your Hidden Sphere"), text, tuple(buttons), seat, player.offered, aside=True)


def sphere_peek(state: State, seat: int) -> Sheet:
    sphere = state.players[seat].hidden_sphere
    assert sphere
    title = _("Your Hidden Sphere: {sphere}").format(sphere=sphere_name(sphere))
    text = _("While you look, the standings count it for you.")
    return Sheet(title, text, (Button("cancel", _("Hide it"), colour=COLOUR_OF[sphere]),), seat, aside=True)


def deck_peek(state: State, seat: int) -> Sheet:
    hide = Button("cancel", _("Put it back"), primary=True)
    return Sheet(
        _("The top card of the deck"), _("The next research draws it first."), (hide,), seat, state.deck[:1], True
    )


def summary(state: State, names: tuple[str, ...]) -> Summary:
    result = state.result
    assert result
    columns = tuple(
        ScoreColumn(
            seat,
            result.points[seat],
            seat in result.winners,
            player.hidden_sphere,
            tuple((results.item_text(state, item), item.points) for item in result.items[seat]),
        )
        for seat, player in enumerate(state.players)
    )
    return Summary(
        results.result_headline(state, names),
        results.ending_sentence(state),
        columns,
        results.tie_break_text(state, names),
        tuple(results.future_story(state, names)),
    )
