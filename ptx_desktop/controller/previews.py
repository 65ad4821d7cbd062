"""What a drop would do, before it is made."""

from collections.abc import Iterator, Sequence

from ptx_desktop.analysis.endings import certain_ending
from ptx_desktop.analysis.harms import harms
from ptx_desktop.analysis.rehearsal import between_actions, lack_of_effect, rehearse
from ptx_desktop.controller import intents, spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.display import Display, Paragraph, Popup
from ptx_desktop.controller.figures import ordered
from ptx_desktop.controller.gestures import Line, routes_of
from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import naming
from ptx_desktop.rules import engine, viability, work
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research, TakePatent
from ptx_desktop.rules.actions.syndicate import HeatPlaced, Surge, Syndicate, white_heat_due
from ptx_desktop.rules.components import Colour
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.company import LoseCompany, StartCompany
from ptx_desktop.rules.impacts.disruption import Disrupt
from ptx_desktop.rules.impacts.nuclear import LoseProblem, NuclearExchange
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.impacts.recession import LoseEmployee, Recession
from ptx_desktop.rules.money import PatentGained, PatentSold, Payment, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import Note, patent_value
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import Player, State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.viability import MadeViable, UsePatents, UseSplay, UseThinkTank
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import (
    colour_name,
    ending_name,
    in_sphere,
    listed,
    pair_name,
    regime_effect,
    regime_name,
)
from ptx_desktop.wording.prices import price_lines

# What follows these on the finance board comes from later icons, not from the choice.
_IMPACT_CHOICES = (StartCompany, Solve, Choose, Disrupt, Orient, LoseCompany, LoseEmployee, LoseProblem)


def price_label(state: State, lines: list[Line]) -> str:
    """The price of a choice, or its range; nothing if it has none."""
    prices = sorted({price for line in lines if (price := engine.price(state, line[0])) is not None})
    if not prices:
        return ""
    return str(prices[0]) if len(prices) == 1 else f"{prices[0]}–{prices[-1]}"


def line_title(state: State, names: tuple[str, ...], line: Line) -> str:
    title, price = move_title(state, line[-1], names), engine.price(state, line[0])
    if price is None:
        return title
    return (
        _("{action} for {price}").format(action=title, price=price)
        if price
        else _("{action} for free").format(action=title)
    )


def preview(display: Display, piece: Spot | None, target: Spot) -> Popup | None:
    """What a drop would do, or with no piece a click; for an illegal drop, why not."""
    state, names, offer = display.state, display.names, display.offer
    if piece is None:
        lines = offer.taps.get(target) or _pressed_lines(display, target)
        return _of_lines(state, names, lines) if lines else None
    if lines := offer.dropped(piece, target):
        return _of_lines(state, names, lines)
    if revision := offer.resale(piece, target):
        return _of_lines(revision.position, names, [(revision.move,)], state)
    objection = intents.objection(state, names, offer, piece, target)
    return Popup(_("Not here"), (Paragraph(objection.text, "cancel", "warning"),))


def _pressed_lines(display: Display, spot: Spot) -> list[Line]:
    if not (isinstance(spot, spots.Button) and isinstance(spot.command, Play)):
        return []
    move = spot.command.move
    return [(move,)] if move in display.offer.moves and not isinstance(move, HideSphere | EndTurn) else []


def _of_lines(state: State, names: tuple[str, ...], lines: list[Line], shown: State | None = None) -> Popup:
    """`shown` is the position on the table, if the move would be made in an earlier one."""
    if len(lines) > 1:
        titles = dict.fromkeys(line_title(state, names, line) for line in lines)
        routes = routes_of(lines)
        heading = _("Then choose what the work is for") if len(routes) == 1 else _("Then choose who does the work")
        if not routes:  # a cube moved by hand
            heading = _("Then choose where on the card")
        return Popup(heading, tuple(Paragraph(title, "circle-small") for title in titles))
    with naming(*lines[0]):
        return Popup(_heading(state, names, lines[0]), tuple(_consequences(state, names, lines[0], shown or state)))


def _heading(state: State, names: tuple[str, ...], line: Line) -> str:
    """What takes cubes off the finance board is never called free."""
    move = line[-1]
    if not isinstance(move, Syndicate | Surge | Hire):
        return line_title(state, names, line)
    cubes = 1 if isinstance(move, Hire) else 1 + white_heat_due(state.players[state.turn], state.find(move.card)[1])
    form = ngettext(
        "{action} for {price} money and {count} cube", "{action} for {price} money and {count} cubes", cubes
    )
    return form.format(action=move_title(state, move, names), price=engine.price(state, move) or 0, count=cubes)


def _consequences(state: State, names: tuple[str, ...], line: Line, shown: State) -> Iterator[Paragraph]:
    seat, move = state.to_move, line[-1]
    assert seat is not None
    notes: list[Note] = []
    engine.price(state, move, notes)
    if isinstance(move, Sell | TakePatent):
        patent_value(state, seat, move.colour, notes)
    if notes:
        yield Paragraph(" ".join(price_lines(notes, state, names)), "cash")
    if nothing := lack_of_effect(state, move):
        yield Paragraph(event_text(nothing, state, names) or "", "alert", "warning")
    rehearsal = rehearse(state, line)
    after = rehearsal.after
    if isinstance(engine.question(after), Fundraiser):
        after = rehearse(after, [Done()]).after
    if isinstance(engine.question(after), Payment):
        yield Paragraph(
            _("Your board cannot cover this alone, so you will choose patents to sell."), "alert", "warning"
        )
    elif not isinstance(move, _IMPACT_CHOICES) and (change := board_change(shown.players[seat], after.players[seat])):
        yield Paragraph(change, "swap-vertical", "text")
    if not isinstance(move, Sell):
        yield from _side_effects(rehearsal.events, seat)
    if not isinstance(move, TakePatent):
        yield from _patents_gained(rehearsal.events, seat)
    yield from _hazards(state, names, move)
    if between_actions(state) and not engine.takes_action(state, line[0]):
        yield Paragraph(_("Takes no action."), "check", "good")
    if isinstance(move, Syndicate | Surge):
        yield _viability(state, seat, move.card)
    if isinstance(move, ClaimThinkTank):
        pair = pair_name(state.pack.card[after.players[seat].think_tank[-1]].colours)
        yield Paragraph(_("Newly viable for you: {pairs}.").format(pairs=pair), "check-circle", "good")
    if isinstance(move, Orient):
        yield from _orientation(state, after, seat, move.colour)
    elif isinstance(move, Disrupt) or _rearranged(state, after):
        yield from _splay_change(state, after, seat)
    if ending := certain_ending(state, line):
        yield Paragraph(
            _("This ends the game: {ending}.").format(ending=ending_name(ending)), "flag-checkered", "warning"
        )


def _rearranged(before: State, after: State) -> bool:
    """Whether the Splay has the same cards, but in another order or showing other colours."""
    old, new = ([(entry.card.number, entry.colour) for entry in state.splay] for state in (before, after))
    return old != new and dict(old).keys() == dict(new).keys()


def board_change(before: Player, after: Player) -> str | None:
    old, new = (before.capital, before.wealth, before.debt), (after.capital, after.wealth, after.debt)
    if old == new:
        return None
    capital, wealth, debt = (
        str(a) if a == b else f"{a}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{b}" for a, b in zip(old, new, strict=True)
    )
    return _("Capital {capital}, wealth {wealth}, debt {debt}.").format(capital=capital, wealth=wealth, debt=debt)


def _side_effects(events: Sequence[Event], seat: int) -> Iterator[Paragraph]:
    for event in events:
        if isinstance(event, PatentSold):
            text = _("You must sell your {colour} patent to pay.").format(colour=colour_name(event.colour))
            yield Paragraph(text, "alert", "warning")
        elif isinstance(event, HeatPlaced) and event.shade == "white":
            text = ngettext(
                "Its white heat takes {count} more cube.", "Its white heat takes {count} more cubes.", event.count
            )
            yield Paragraph(text.format(count=event.count), "fire")
        elif isinstance(event, MadeViable) and event.way == "patents":
            yield Paragraph(_("Two of your patents go home to make it viable."), "alert", "warning")
        elif isinstance(event, MadeViable) and event.way == "think-tank":
            yield Paragraph(_("Your think tank returns to the market to make it viable."), "alert", "warning")


def _patents_gained(events: Sequence[Event], seat: int) -> Iterator[Paragraph]:
    for event in events:
        if isinstance(event, PatentGained) and event.seat == seat:
            yield Paragraph(_("You gain one {colour} patent.").format(colour=colour_name(event.colour)), "certificate")


def _viability(state: State, seat: int, number: int) -> Paragraph:
    match viability.means(state, seat, state.pack.card[number]):
        case [UseSplay(), *_rest]:
            return Paragraph(_("Viable for you now."), "check-circle", "good")
        case [UsePatents(), *_rest]:
            return Paragraph(_("Viable for you with two of your patents."), "check-circle", "good")
        case [UseThinkTank()]:
            return Paragraph(_("Viable for you with your think tank."), "check-circle", "good")
    return Paragraph(_("Not viable for you yet."), "circle-outline")


def _orientation(state: State, after: State, seat: int, colour: Colour) -> Iterator[Paragraph]:
    if after.facing is None or after.result:
        yield from _splay_change(state, after, seat)
        return
    # A disruption: the Splay is not settled until its victim is chosen.
    yield Paragraph(disruption_stakes(state, colour), "flash")
    if not state.players[state.turn].exoglobal:
        regime = regime_of([*(entry.colour for entry in after.splay), colour])
        text = _("Unless the discard changes it, the regime becomes {regime}.").format(regime=regime_name(regime))
        yield Paragraph(text, "earth")


def disruption_stakes(state: State, colour: Colour) -> str:
    owned = sum(player.patents[colour] for player in state.players)
    shown = sum(entry.colour == colour for entry in state.splay)
    cards = ngettext("{count} Splay card", "one of {count} Splay cards", shown)
    return _("At stake: {patents}, {cards}.").format(
        patents=ngettext("{count} patent", "{count} patents", owned).format(count=owned),
        cards=cards.format(count=shown) if shown else _("no Splay card"),
    )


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


def _hazards(seen: State, names: tuple[str, ...], move: Move) -> Iterator[Paragraph]:
    if isinstance(move, Commercialize | Research) and not work.earns_patents(seen, seen.turn, move.source):
        yield Paragraph(_("Work from a utility earns no patent."), "alert-outline")
    if isinstance(move, Commercialize):
        yield from dict.fromkeys(_losses(seen, names, move.card))


def _losses(seen: State, names: tuple[str, ...], card: int) -> Iterator[Paragraph]:
    for impact, losses in harms(seen, seen.turn, seen.pack.card[card]):
        if isinstance(impact, Recession):
            yield Paragraph(_("It causes a recession."), "trending-down", "warning")
        elif isinstance(impact, NuclearExchange):
            text = _("Companies and problems lost to its nuclear exchange {in_sphere}: {losses}.")
            counts = ", ".join(f"{names[seat]} {loss.holdings}" for seat, loss in losses.items())
            yield Paragraph(text.format(in_sphere=in_sphere(impact.sphere), losses=counts), "radioactive", "warning")
