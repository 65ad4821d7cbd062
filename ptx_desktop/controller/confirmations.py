"""The questions asked before something that a player might regret."""

from ptx_desktop.analysis.endings import certain_ending, certain_winners, final_positions
from ptx_desktop.analysis.rehearsal import rehearse
from ptx_desktop.analysis.scores import side_score
from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.display import Sheet
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.outlooks import named_values
from ptx_desktop.match.match import Rewind
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.money import PatentSold, Pay, Payment, Sell
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import ending_name, listed


def confirmation(seen: State, names: tuple[str, ...], line: Line) -> Sheet | None:
    """What to ask before a line is played, if anything. No Hidden Sphere is counted that `seen` does not show."""
    move = line[0]
    if isinstance(move, HideSphere):
        return None
    if isinstance(move, Resign):
        text = _("{name} leaves the game and cannot win. The pieces stay on the table.")
        if seen.options.team:
            text = _("If {name} resigns, the game ends and the team loses.")
        return _question(_("Resign?"), text.format(name=names[seen.turn]), _("Resign"), final=True)
    if isinstance(move, AgreeStalemate):
        text = _("If everyone agrees, the game ends now and scores as a plurality, with no nuclear exchange.")
        return _question(_("Call a stalemate?"), text, _("We all agree"), final=True)
    if (ending := certain_ending(seen, line)) and not certain_ending(seen):
        return _last_move(seen, names, line, ending)
    if isinstance(move, EndTurn) and seen.actions:
        text = ngettext("You still have {count} action.", "You still have {count} actions.", seen.actions)
        return _question(_("End your turn?"), text.format(count=seen.actions), _("End turn"))
    return needless_sale(seen, move) or _wasteful_sale(seen, move)


def _last_move(seen: State, names: tuple[str, ...], line: Line, ending: Ending) -> Sheet | None:
    """A certain win needs no question."""
    assert seen.to_move is not None
    seats = certain_winners(seen, line)
    if seats == seen.options.side_of(seen.to_move):
        return None
    ends = final_positions(seen, line)
    values = [_points_among(ends or [seen], seat, ending) for seat in range(len(names))]
    text = (
        _("This move ends the game: {ending}. The points will then be: {points}.")
        if ends
        else _("This move ends the game: {ending}. Before it, the points are: {points}.")
    )
    text = text.format(ending=ending_name(ending), points=", ".join(named_values(seen, names, values)))
    if seats:
        outcome = ngettext("After it, {names} wins.", "After it, {names} share the win.", len(seats))
        text = f"{text} {outcome.format(names=listed(names[seat] for seat in seats))}"
    title = _("End the game and lose?") if seats and seen.to_move not in seats else _("End the game?")
    return _question(title, text, _("End the game"), final=True)


def _points_among(ends: list[State], seat: int, ending: Ending) -> str:
    """A range where choices are still to be made, and a plus where an unseen Hidden Sphere could add to it."""
    points = [side_score(end, seat, ending) for end in ends]
    low, high = min(one.known for one in points), max(one.known for one in points)
    return f"{low}{f'–{high}' if high > low else ''}{'+' if any(one.most > high for one in points) else ''}"


def needless_sale(seen: State, move: Move) -> Sheet | None:
    """The first sale may have been made unasked, so that the player takes this one for it."""
    step = engine.question(seen)
    if (
        isinstance(move, Sell)
        and isinstance(step, Payment)
        and step.raised >= step.price
        and not step.check(seen, Pay())
    ):
        text = _("A patent has already been sold, and that met the price. Another sale only brings its cube home.")
        return _question(_("Sell another patent?"), text, _("Sell"))
    return None


def _wasteful_sale(seen: State, move: Move) -> Sheet | None:
    """The rules make a sale unasked when there is no other way to pay."""
    price = engine.price(seen, move)
    if price is None:
        return None
    value = sum(event.value for event in rehearse(seen, (move,)).events if isinstance(event, PatentSold))
    if value <= price:
        return None
    text = _("To pay {price} you must sell patents worth {value}, and no change is given.")
    return _question(_("Sell at a loss?"), text.format(price=price, value=value), _("Sell"))


def sensitive_rewind(rewind: Rewind, names: tuple[str, ...]) -> Sheet:
    reasons = []
    if rewind.reveals:
        reasons.append(_("Something hidden has come to light since then, and you cannot unsee it."))
    if rewind.other_seat is not None:
        reasons.append(_("This takes back a move by {name}.").format(name=names[rewind.other_seat]))
    return _question(_("Go back?"), " ".join(reasons), _("Go back"))


def _question(title: str, text: str, yes: str, final: bool = False) -> Sheet:
    """Enter never gives a `final` answer, one that ends the player's game."""
    cancel = Button(TableCommand.CANCEL, _("Cancel"), primary=final)
    confirm = Button(TableCommand.CONFIRM, yes, primary=not final)
    return Sheet(title, text, (confirm, cancel) if final else (cancel, confirm))
