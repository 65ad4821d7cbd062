"""The parts that add up to each number on the table."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ptx_desktop.analysis import race
from ptx_desktop.analysis.rehearsal import rehearse
from ptx_desktop.controller.display import Paragraph
from ptx_desktop.rules import money, prices
from ptx_desktop.rules.actions.hire import Hiring
from ptx_desktop.rules.actions.research import Refresh
from ptx_desktop.rules.actions.syndicate import Syndication
from ptx_desktop.rules.components import CUBES
from ptx_desktop.rules.invariants import cubes_in_play
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.rules.state import ACTIONS_PER_TURN, Player, State, sphere_at
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, colour_name
from ptx_desktop.wording.prices import price_lines


class Part(NamedTuple):
    amount: int
    text: str


def rows(parts: Iterable[Part]) -> Iterator[Paragraph]:
    """Each part after its sign and amount, and then what they come to."""
    total = 0
    for amount, text in parts:
        total += amount
        unbroken = text.replace(" × ", "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}")  # or a factor might pass for an amount
        yield Paragraph(f"{abs(amount)}\N{EM SPACE}{unbroken}", "minus" if amount < 0 else "plus", "text")
    yield Paragraph(str(total), "equal", "accent")


def of_notes(notes: list[Note], state: State, names: Names) -> Iterator[Part]:
    """A note holds the amount so far, so its part is what it adds to the one before."""
    so_far = 0
    for note, line in zip(notes, price_lines(notes, state, names), strict=True):
        yield Part(note.amount - so_far, line)
        so_far = note.amount


def funds(state: State, seat: int) -> Iterator[Part]:
    player = state.players[seat]
    for cubes, alone, text in (
        (player.capital, Player(player.colour, capital=1), _("Capital: {cubes} × {each}")),
        (player.wealth, Player(player.colour, wealth=1), _("Wealth: {cubes} × {each}")),
        (player.debt, Player(player.colour, debt=1), _("Debt: {cubes} × {each}")),
    ):
        each = money.board_money(alone)
        if cubes:
            yield Part(cubes * each, text.format(cubes=cubes, each=each))
    for colour, count in player.patents.items():
        if count:
            each = prices.patent_value(state, seat, colour)
            text = _("Patents sold, {colour}: {count} × {each}")
            yield Part(count * each, text.format(colour=colour_name(colour), count=count, each=each))
    if held := sum(player.patents.values()):
        yield Part(held, _("Their cubes come home to wealth: {count} × 1").format(count=held))


def payment(state: State, step: Payment, names: Names) -> Iterator[Part]:
    """What is still to pay. The steps that wait for the payment say what it is for."""
    notes: list[Note] = []
    for waiting in state.pending:
        match waiting:
            case Syndication(card=card):
                prices.syndication_cost(state, step.seat, *state.find(card), notes)
            case Hiring(space=space):
                prices.hire_cost(state, step.seat, state.pack.space[space].sphere, notes)
            case Refresh(sphere=sphere, source=source):
                prices.work_cost(state, step.seat, sphere, "thinker", state.pack.space[source], notes)
            case EnterSplay(card=card, source=source):
                sphere = sphere_at(state.find(card)[0])
                prices.work_cost(state, step.seat, sphere, "maker", state.pack.space[source], notes)
    yield from of_notes(notes, state, names) if notes else [Part(step.price, _("The price"))]
    if step.raised:
        yield Part(-min(step.raised, step.price), _("Paid by selling patents"))


def fundraiser(state: State, seat: int) -> Iterator[Part]:
    """The capital that confirming it would leave."""
    before, after = state.players[seat], rehearse(state, [Done()]).after.players[seat]
    yield Part(before.capital, _("Already in capital"))
    yield Part(before.wealth - after.wealth, _("Lifted from wealth"))
    yield Part(before.debt - after.debt, _("Bought out of debt"))


def actions(state: State) -> Iterator[Part]:
    yield Part(ACTIONS_PER_TURN, _("At the start of the turn"))
    if used := ACTIONS_PER_TURN - state.actions:
        yield Part(-used, _("Used"))


def deck(state: State) -> Iterator[Part]:
    """It follows from the cards that everyone has seen."""
    tipping, last = race.tipping_points(state).in_deck, int(race.plurality(state).draws is not None)
    yield Part(len(state.deck) - tipping - last, _("Ordinary ideas"))
    yield Part(tipping, _("Tipping points"))
    yield Part(last, _("The plurality card"))


def exoglobal_deck(state: State) -> Iterator[Part]:
    drawn = len(state.exoglobal_discard) + (state.exoglobal_card is not None)
    yield Part(len(state.exoglobal_deck) + drawn, _("Exoglobal cards in all"))
    yield Part(-drawn, _("Drawn, and shuffled back when the deck runs out"))


def exoglobal_cubes(state: State, seat: int) -> Iterator[Part]:
    ideas = [idea for _slot, idea in state.ideas()]
    yield Part(sum(idea.syndications.count(seat) for idea in ideas), _("Syndications"))
    yield Part(sum(idea.heat.count(seat) for idea in ideas), _("Heat"))
    yield Part(sum(entry.future_shock.count(seat) for entry in state.splay), _("Future shock"))


def pool_line(state: State, seat: int, names: Names) -> str:
    player = state.players[seat]
    return _("{name}: {all} cubes − {board} on the board − {placed} in play = {pool}").format(
        name=names[seat], all=CUBES, board=player.cubes, placed=cubes_in_play(state, seat), pool=player.pool
    )
