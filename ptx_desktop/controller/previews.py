"""What a drop would do, before it is made."""

from collections.abc import Iterator

from ptx_desktop.controller.defaults import certain_ending, rehearse
from ptx_desktop.controller.display import Paragraph, Popup
from ptx_desktop.controller.figures import ordered
from ptx_desktop.controller.gestures import Line, routes_of
from ptx_desktop.controller.hazards import hazards
from ptx_desktop.rules import engine, viability
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.prices import Note, patent_value
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.state import Player, State
from ptx_desktop.rules.turn import Turn
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import colour_name, ending_name, listed, pair_name, regime_effect, regime_name
from ptx_desktop.wording.prices import price_lines

# What follows these on the finance board comes from later icons, not from the choice.
_IMPACT_CHOICES = (m.StartCompany, m.Solve, m.Choose, m.Disrupt, m.Orient, m.LoseCompany, m.LoseEmployee, m.LoseProblem)


def price_label(state: State, lines: list[Line]) -> str:
    """The price of a choice, or its range; nothing if it has none."""
    prices = sorted({price for line in lines if (price := engine.price(state, line[0])) is not None})
    return "–".join(map(str, dict.fromkeys(prices[:1] + prices[-1:])))


def line_title(state: State, names: tuple[str, ...], line: Line) -> str:
    title, price = move_title(state, line[-1], names), engine.price(state, line[0])
    if price is None:
        return title
    return (
        _("{action} for {price}").format(action=title, price=price)
        if price
        else _("{action} for free").format(action=title)
    )


def preview(state: State, names: tuple[str, ...], lines: list[Line], shown: State | None = None) -> Popup:
    """`shown` is the position on the table, if the move would be made in an earlier one."""
    if len(lines) > 1:
        titles = dict.fromkeys(line_title(state, names, line) for line in lines)
        routes = routes_of(lines)
        heading = _("Then choose what the work is for") if len(routes) == 1 else _("Then choose who does the work")
        return Popup(heading, tuple(Paragraph(title, "circle-small") for title in titles))
    return Popup(line_title(state, names, lines[0]), tuple(_consequences(state, names, lines[0], shown or state)))


def _consequences(state: State, names: tuple[str, ...], line: Line, shown: State) -> Iterator[Paragraph]:
    seat, move = state.to_move, line[-1]
    assert seat is not None
    notes: list[Note] = []
    engine.price(state, move, notes)
    if isinstance(move, m.Sell | m.TakePatent):
        patent_value(state, seat, move.colour, notes)
    if notes:
        yield Paragraph(" ".join(price_lines(notes, state, names)), "cash")
    after, events = rehearse(state, line)
    if isinstance(engine.question(after), Fundraiser):
        after = rehearse(after, (m.Done(),))[0]
    if isinstance(engine.question(after), Payment):
        yield Paragraph(
            _("Your board cannot cover this alone, so you will choose patents to sell."), "alert", "warning"
        )
    elif not isinstance(move, _IMPACT_CHOICES) and (change := board_change(shown.players[seat], after.players[seat])):
        yield Paragraph(change, "swap-vertical", "text")
    if not isinstance(move, m.Sell):
        yield from _side_effects(events, seat)
    yield from hazards(state, names, move)
    if isinstance(engine.question(state), Turn) and not engine.takes_action(state, line[0]):
        yield Paragraph(_("Takes no action."), "check", "good")
    if isinstance(move, m.Syndicate | m.Surge):
        yield _viability(state, seat, move.card)
    if isinstance(move, m.ClaimThinkTank):
        pair = pair_name(state.pack.card[after.players[seat].think_tank[-1]].colours)
        yield Paragraph(_("Newly viable for you: {pairs}.").format(pairs=pair), "check-circle", "good")
    if isinstance(move, m.Orient):
        yield from _orientation(state, after, seat, move.colour)
    elif isinstance(move, m.Disrupt | m.TurnSplayCard | m.SwapSplayCards):
        yield from _splay_change(state, after, seat)
    if ending := certain_ending(after):
        yield Paragraph(
            _("This ends the game: {ending}.").format(ending=ending_name(ending)), "flag-checkered", "warning"
        )


def board_change(before: Player, after: Player) -> str | None:
    old, new = (before.capital, before.wealth, before.debt), (after.capital, after.wealth, after.debt)
    if old == new:
        return None
    capital, wealth, debt = (str(a) if a == b else f"{a} → {b}" for a, b in zip(old, new, strict=True))
    return _("Capital {capital}, wealth {wealth}, debt {debt}.").format(capital=capital, wealth=wealth, debt=debt)


def _side_effects(events: list[Event], seat: int) -> Iterator[Paragraph]:
    for event in events:
        if event.kind == "patent-sold" and event.colour:
            text = _("You must sell your {colour} patent to pay.").format(colour=colour_name(event.colour))
            yield Paragraph(text, "alert", "warning")
        elif event.kind == "heat-placed" and event.what == "white":
            text = ngettext(
                "Its white heat takes {count} more cube.", "Its white heat takes {count} more cubes.", event.amount
            )
            yield Paragraph(text.format(count=event.amount), "fire")
        elif event.kind == "viable" and event.what == "patents":
            yield Paragraph(_("Two of your patents go home to make it viable."), "alert", "warning")
        elif event.kind == "viable" and event.what == "think-tank":
            yield Paragraph(_("Your think tank returns to the market to make it viable."), "alert", "warning")
        elif event.kind == "patent-gained" and event.rule == "F3h" and event.seat == seat and event.colour:
            yield Paragraph(_("You gain one {colour} patent.").format(colour=colour_name(event.colour)), "certificate")


def _viability(state: State, seat: int, number: int) -> Paragraph:
    match viability.means(state, seat, state.pack.card[number]):
        case [m.UseSplay(), *_rest]:
            return Paragraph(_("Viable for you now."), "check-circle", "good")
        case [m.UsePatents(), *_rest]:
            return Paragraph(_("Viable for you with two of your patents."), "check-circle", "good")
        case [m.UseThinkTank()]:
            return Paragraph(_("Viable for you with your think tank."), "check-circle", "good")
    return Paragraph(_("Not viable for you yet."), "circle-outline")


def _orientation(state: State, after: State, seat: int, colour: Colour) -> Iterator[Paragraph]:
    if after.facing is None or after.result:
        yield from _splay_change(state, after, seat)
        return
    # A disruption: the Splay is not settled until its victim is chosen.
    patents = sum(player.patents[colour] for player in state.players)
    text = _("Patents of this colour in play: {patents}. Splay cards showing it: {cards}.")
    yield Paragraph(text.format(patents=patents, cards=sum(e.colour == colour for e in state.splay)), "flash")
    if not state.players[state.turn].exoglobal:
        regime = regime_of([*(entry.colour for entry in after.splay), colour])
        text = _("Unless the discard changes it, the regime becomes {regime}.").format(regime=regime_name(regime))
        yield Paragraph(text, "earth")


def _splay_change(state: State, after: State, seat: int) -> Iterator[Paragraph]:
    text = _("The regime stays {regime}.") if after.regime == state.regime else _("The regime becomes {regime}.")
    yield Paragraph(text.format(regime=regime_name(after.regime)), "earth", "text")
    if after.regime != state.regime:
        yield Paragraph(regime_effect(after.regime, state.options.edition), "subdirectory-arrow-right")
    if fresh := viability.splay_pairs(after, seat) - viability.splay_pairs(state, seat):
        pairs = listed(sorted(pair_name(ordered(pair)) for pair in fresh))
        yield Paragraph(_("Newly viable for you: {pairs}.").format(pairs=pairs), "check-circle", "good")
    else:
        yield Paragraph(_("No new viable pair."), "circle-outline")
