"""What an action is for: the idea that it works toward, the win that it sets up, or the threat that it meets."""

from typing import NamedTuple, TypeVar

from ptx_desktop.analysis.endings import OpenIdea, ending_by, next_company_wins, open_ideas
from ptx_desktop.analysis.needs import lacks, workers
from ptx_desktop.analysis.prizes import prizes, rewarded, scores
from ptx_desktop.rules import viability, work
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surged, Syndicated
from ptx_desktop.rules.components import Card, Pack, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.impacts.problems import AnyProblem
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.wording.cards import impact_label
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, either, in_sphere, listed

AnEvent = TypeVar("AnEvent", bound=Event)


class Change(NamedTuple):
    """An action rehearsed. Cards that are in `after` but not in `before` are guesses, and must never be named."""

    seat: int
    move: Move  # the first of the action
    before: State
    after: State
    events: tuple[Event, ...]

    def own(self, kind: type[AnEvent]) -> list[AnEvent]:
        return [event for event in self.events if isinstance(event, kind) and event.seat == self.seat]

    @property
    def ideas(self) -> list[int]:
        """The ideas that are in the market both before and after."""
        cards = (idea.card for _slot, idea in self.before.ideas())
        return [card.number for card in cards if card.colours and self.after.slot_of(card.number) is not None]

    @property
    def taken(self) -> list[int]:
        """The ideas that the action syndicates, surges included."""
        return [event.card for event in self.own(Syndicated)] + [event.card for event in self.own(Surged)]


class Unlocking(NamedTuple):
    """A card to research, and an idea that its reward makes viable."""

    researched: int
    idea: int


class _Research(NamedTuple):
    sphere: Sphere
    card: int
    earns_patents: bool


class _UnlockedRank(NamedTuple):
    """Why one idea is better to unlock than another, the weightiest reason first."""

    wins: bool
    syndicated: bool
    scores: bool
    cheapness: int


class _PreparedRank(NamedTuple):
    """Why an action is more for one idea than for another, the weightiest reason first."""

    planned: bool  # the next action is on it
    touched: bool  # this one is
    wins: bool
    syndicated: bool
    offers_something: bool
    scores: bool
    nearness: int
    ends_game: bool


def goal(change: Change, names: Names, then: Move | None) -> str:
    """What to say before the action itself, or nothing if the action speaks for itself."""
    seat, move, before, after, _events = change
    if after.result:
        return ""
    if threat := _near_threat(before, seat):
        text = (
            _("Hold up {name}, who is close to ending the game with {card}.")
            if _held_up(threat, after, seat)
            else _("{name} is close to ending the game with {card}.")
        )
        return text.format(name=names[threat.seat], card=card_name(before.pack, threat.card))
    unlocking = unlocked(change)
    aim = unlocking.idea if unlocking else prepared(change, then)
    if aim is not None and aim not in change.taken and (offered := offer(after, seat, after.pack.card[aim])):
        return _("Aim for {card}, which offers {prizes}.").format(card=card_name(after.pack, aim), prizes=offered)
    if next_company_wins(after, seat) and next_company_wins(before, seat) and not isinstance(move, EndTurn):
        return _("One more company wins you the game.")
    return ""


def _near_threat(state: State, seat: int) -> OpenIdea | None:
    """An idea that a rival player could end the game with, and that lacks one thing at most."""
    near = (threat for threat in open_ideas(state, seat) if len(threat.lacks) <= 1)
    return next((threat for threat in near if not state.players[threat.seat].exoglobal), None)


def _held_up(threat: OpenIdea, after: State, seat: int) -> bool:
    return not any(
        (still.seat, still.card) == (threat.seat, threat.card) and len(still.lacks) <= len(threat.lacks)
        for still in open_ideas(after, seat)
    )


def _makes_tycoon(state: State, seat: int, card: Card) -> bool:
    return next_company_wins(state, seat) and ending_by(state, seat, card) == "tycoon"


def offer(state: State, seat: int, card: Card) -> str:
    """The good impacts that are still to be had from a card in the market."""
    if _makes_tycoon(state, seat, card):
        return _("your fifth company")
    lines = [either(_prize_name(state.pack, prize.impact) for prize in line) for line in prizes(state, seat, card)]
    if card.kind == "tipping-point":
        lines.append(_("a way to end the game"))
    return listed(dict.fromkeys(lines))


def _prize_name(pack: Pack, impact: Impact) -> str:
    """An impact's label, unless that would read badly inside a sentence."""
    match impact:
        case Company(sphere):
            return _("a company {in_sphere}").format(in_sphere=in_sphere(sphere))
        case AnyProblem():
            return _("any problem")
        case Growth():
            return _("growth")
        case _:
            return impact_label(pack, impact)


def _prepared_research(change: Change) -> _Research | None:
    """The research that a hire or an import prepares."""
    seat, move, _before, after, _events = change
    if isinstance(move, Hire | Rehire):
        sphere = after.pack.space[move.space].sphere
        thinkers = [worker for worker in workers(after, seat, sphere, "thinker") if worker.space.id == move.space]
    elif isinstance(move, Import):
        sphere, thinkers = move.sphere, workers(after, seat, move.sphere, "thinker")
    else:
        return None
    lowest = after.lowest(sphere)
    if not thinkers or not lowest or lowest.card.kind != "idea":
        return None
    if isinstance(move, Import) and lowest.card.number != move.card:
        return None
    patents = any(work.earns_patents(after, seat, worker.space.id) for worker in thinkers)
    return _Research(sphere, lowest.card.number, patents)


def unlocked(change: Change) -> Unlocking | None:
    """The card that the action prepares to research, and the best idea within reach that its reward makes viable."""
    if not (research := _prepared_research(change)):
        return None
    seat, after = change.seat, change.after
    rewards = rewarded(after, seat, after.find(research.card)[1], research.earns_patents)
    ranks = {}
    for number in sorted(set(change.ideas) - {research.card}):
        slot, idea = after.find(number)
        card, held = idea.card, seat in idea.syndications
        if viability.means(after, seat, card) or not any(viability.means(state, seat, card) for state in rewards):
            continue
        wins = _makes_tycoon(after, seat, card) or (held and card.kind == "tipping-point")
        staffed = sphere_at(slot) == research.sphere or workers(after, seat, sphere_at(slot), "maker")
        if wins or ((held or staffed) and offer(after, seat, card)):
            price = 0 if held else syndication_cost(after, seat, slot, idea)
            ranks[number] = _UnlockedRank(wins, held, scores(after, seat, card), cheapness=-price)
    return Unlocking(research.card, max(ranks, key=lambda number: ranks[number])) if ranks else None


def prepared(change: Change, then: Move | None) -> int | None:
    """The idea that the action does most to prepare. One that is about to be researched will not be there."""
    seat, move, before, after, _events = change
    doomed = {unlocking.researched} if (unlocking := unlocked(change)) else set()
    if isinstance(then, Research) and (lowest := after.lowest(then.sphere)):
        doomed.add(lowest.card.number if then.card is None else then.card)
    planned = getattr(then, "card", None)
    touched = [planned, getattr(move, "card", None), *change.taken]
    ranks = {}
    for number in sorted(set(change.ideas) - doomed):
        idea = after.find(number)[1]
        card, held = idea.card, seat in idea.syndications and not after.options.beginner
        lacking = lacks(after, seat, card)
        if not (gained := set(lacks(before, seat, card)) - set(lacking)):
            continue
        near = not {"maker", "viability"} & set(lacking) and gained != {"money"}
        if held or number in touched or (near and offer(after, seat, card)):
            ranks[number] = _PreparedRank(
                planned=number == planned,
                touched=number in touched,
                wins=_makes_tycoon(after, seat, card),
                syndicated=held,
                offers_something=bool(offer(after, seat, card)),
                scores=scores(after, seat, card),
                nearness=-len(lacking),
                ends_game=card.kind != "idea",
            )
    return max(ranks, key=lambda number: ranks[number], default=None)
