"""What Easy's face-up card will do to the market."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, Literal, NamedTuple

from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import guessed_cards, inner_question, with_cards_guessed
from ptx_desktop.rules import engine
from ptx_desktop.rules.events import CardEvent, Event
from ptx_desktop.rules.exoglobals import (
    ExoglobalCommercialized,
    ExoglobalSurged,
    ExoglobalSyndicated,
    ExoglobalTurn,
    IdeaRemoved,
    phasing_exoglobal,
)
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import Turn

Deed = Literal["syndicates", "surges", "commercializes", "removes"]

_DEEDS: Final[dict[type[Event], Deed]] = {
    ExoglobalSyndicated: "syndicates",
    ExoglobalSurged: "surges",
    ExoglobalCommercialized: "commercializes",
    IdeaRemoved: "removes",
}
_MOST_WAYS: Final = 24  # of answering the card's questions


class Effect(NamedTuple):
    deed: Deed
    card: int
    sure: bool  # whatever the player chooses for the Exoglobal


class FaceUpDraw(NamedTuple):
    seat: int
    card: int
    effects: tuple[Effect, ...]

    @property
    def takes(self) -> int | None:
        """The idea that it syndicates."""
        return next((effect.card for effect in self.effects if effect.deed == "syndicates"), None)


def face_up_draw(seen: State) -> FaceUpDraw | None:
    """If the player's turn ends as the table stands. No card is named that `seen` does not show."""
    if not has_face_up_card(seen) or seen.result or seen.players[seen.turn].exoglobal:
        return None
    supposed, seat = with_cards_guessed(seen), phasing_exoglobal(seen)
    guessed = guessed_cards(seen, supposed)
    events: list[Event] = []
    supposed.pending, supposed.facing, supposed.spending_think_tank = [Turn(seen.turn)], None, False
    supposed.then(ExoglobalTurn(seat))
    supposed.listener = events.append
    engine.settle(supposed)
    supposed.listener = None
    ways = list(islice(_ways(supposed, events), _MOST_WAYS))
    deeds = dict.fromkeys(deed for way in ways for deed in way if deed[1] not in guessed)
    effects = (Effect(*deed, sure=all(deed in way for way in ways)) for deed in deeds)
    return FaceUpDraw(seat, seen.exoglobal_deck[0], tuple(effects))


def _ways(state: State, events: list[Event]) -> Iterator[list[tuple[Deed, int]]]:
    """What is done to which ideas, for each way of answering the questions that remain."""
    if not inner_question(state):
        yield [(_DEEDS[type(one)], one.card) for one in events if isinstance(one, CardEvent) and type(one) in _DEEDS]
        return
    for move in engine.legal_moves(state):
        following, more = state.copy(), list(events)
        engine.apply(following, move, more.append)
        yield from _ways(following, more)
