"""What an action is for: the idea that it works toward, the win that it sets up, or the threat that it meets."""

from typing import Final, NamedTuple

from ptx_desktop.rules import moves as m
from ptx_desktop.rules import viability, work
from ptx_desktop.rules.components import DISKS, Card, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.teaching.checklist import lacks, workers
from ptx_desktop.wording.cards import impact_label
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, either, in_sphere, listed

_PRIZES: Final = ("problem", "wild-problem", "company", "growth")


class Change(NamedTuple):
    """An action rehearsed. Cards that are in `after` but not in `before` are guesses, and must never be named."""

    seat: int
    move: m.Move  # the first of the action
    before: State
    after: State
    events: tuple[Event, ...]

    def own(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind and event.seat == self.seat]

    @property
    def ideas(self) -> list[int]:
        """The ideas that are in the market both before and after."""
        cards = (idea.card for _slot, idea in self.before.ideas())
        return [card.number for card in cards if card.colours and self.after.slot_of(card.number) is not None]

    @property
    def taken(self) -> list[int]:
        """The ideas that the action syndicates, surges included."""
        return [event.card for event in (*self.own("syndicated"), *self.own("surged")) if event.card is not None]


def goal(change: Change, names: Names, then: m.Move | None) -> str:
    """What to say before the action itself, or nothing if the action speaks for itself."""
    seat, move, before, after, _events = change
    if after.result:
        return ""
    if threat := _threat(before, seat, names):
        rival, number = threat
        stopped = after.slot_of(number) is None or _needs(after, *threat, names) > _needs(before, *threat, names)
        text = (
            _("Hold up {name}, who is close to ending the game with {card}.")
            if stopped
            else _("{name} is close to ending the game with {card}.")
        )
        return text.format(name=names[rival], card=card_name(before.pack, number))
    lead = unlocked(change)
    aim = lead[1] if lead else prepared(change, names, then)
    if aim is not None and aim not in change.taken and (prizes := offer(after, seat, after.pack.card[aim])):
        return _("Aim for {card}, which offers {prizes}.").format(card=card_name(after.pack, aim), prizes=prizes)
    if len(before.companies_of(seat)) == DISKS and not isinstance(move, m.EndTurn):
        return _("One more company wins you the game.")
    return ""


def _threat(state: State, seat: int, names: Names) -> tuple[int, int] | None:
    """A rival, and an idea of theirs that would end the game and lacks one thing at most."""
    for _slot, idea in state.ideas():
        for rival in idea.syndications:
            player = state.players[rival]
            if rival == seat or player.exoglobal or player.resigned or not _ends_game(state, rival, idea.card):
                continue
            if _needs(state, rival, idea.card.number, names) <= 1:
                return rival, idea.card.number
    return None


def _needs(state: State, seat: int, number: int, names: Names) -> int:
    return len(lacks(state, seat, number, names))


def _fifth_company(state: State, seat: int, card: Card) -> bool:
    founds = any(impact.kind == "company" for line in card.impacts for impact in line)
    return founds and len(state.companies_of(seat)) == DISKS


def _ends_game(state: State, seat: int, card: Card) -> bool:
    return card.kind == "tipping-point" or _fifth_company(state, seat, card)


def points(state: State, seat: int) -> int:
    """At a tipping point."""
    return sum(item.points for item in score_items(state, seat, "tipping-point", state.players[seat].hidden_sphere))


def offer(state: State, seat: int, card: Card) -> str:
    """The good impacts that are still to be had from a card."""
    if _fifth_company(state, seat, card):
        return _("your fifth company")
    words = {"wild-problem": _("any problem"), "growth": _("growth")}
    lines = []
    for line in card.impacts:
        live = [i for i in line if i.kind in _PRIZES and (not i.problem or state.problems[i.problem])]
        options = [
            _("a company {in_sphere}").format(in_sphere=in_sphere(impact.sphere))
            if impact.sphere
            else words.get(impact.kind) or impact_label(state.pack, impact)
            for impact in live
        ]
        if options:
            lines.append(either(options))
    if card.kind == "tipping-point":
        lines.append(_("a way to end the game"))
    return listed(dict.fromkeys(lines))


def _scores(state: State, card: Card) -> bool:
    return any(
        state.problems[impact.problem] if impact.problem else impact.kind in ("wild-problem", "company")
        for line in card.impacts
        for impact in line
    )


def _researched(change: Change) -> tuple[Sphere, int, bool] | None:
    """The research that a hire or an import prepares: its sphere, its card, and whether it can earn patents."""
    seat, move, _before, after, _events = change
    if isinstance(move, m.Hire | m.Rehire):
        sphere = after.pack.space[move.space].sphere
        thinkers = [worker for worker in workers(after, seat, sphere, "thinker") if worker.space.id == move.space]
    elif isinstance(move, m.Import):
        sphere, thinkers = move.sphere, workers(after, seat, move.sphere, "thinker")
    else:
        return None
    lowest = after.lowest(sphere)
    if not thinkers or not lowest or lowest.card.kind != "idea":
        return None
    if isinstance(move, m.Import) and lowest.card.number != move.card:
        return None
    return sphere, lowest.card.number, any(work.earns_patents(after, seat, worker.space.id) for worker in thinkers)


def unlocked(change: Change) -> tuple[int, int] | None:
    """The card that the action prepares to research, and the best idea within reach that its reward makes viable."""
    if not (research := _researched(change)):
        return None
    (sphere, researched, patents), seat, after = research, change.seat, change.after
    rewarded, idea = after.copy(), after.find(researched)[1]
    if idea.rival_of(seat) is None:
        rewarded.players[seat].think_tank += (researched,)
    for colour in idea.card.colours if patents else ():
        rewarded.players[seat].patents[colour] += 1
    ranked = []
    for number in change.ideas:
        slot, idea = after.find(number)
        card, held = idea.card, seat in idea.syndications
        if number == researched or viability.means(after, seat, card) or not viability.means(rewarded, seat, card):
            continue
        wins = _fifth_company(after, seat, card) or (held and card.kind == "tipping-point")
        staffed = sphere_at(slot) == sphere or bool(workers(after, seat, sphere_at(slot), "maker"))
        if wins or (offer(after, seat, card) and (held or staffed)):
            price = 0 if held else syndication_cost(after, seat, slot, idea)
            ranked.append((not wins, not held, not _scores(after, card), price, number))
    return (researched, min(ranked)[-1]) if ranked else None


def prepared(change: Change, names: Names, then: m.Move | None) -> int | None:
    """The idea that the action does most to prepare. One that is about to be researched will not be there."""
    seat, move, before, after, _events = change
    doomed = [lead[0]] if (lead := unlocked(change)) else []
    if isinstance(then, m.Research) and (lowest := after.lowest(then.sphere)):
        doomed.append(lowest.card.number if then.card is None else then.card)
    planned = getattr(then, "card", None)
    aims = [planned, getattr(move, "card", None), *change.taken]
    ranked = []
    for number in change.ideas:
        card, new = after.pack.card[number], lacks(after, seat, number, names)
        gained = set(lacks(before, seat, number, names)) - set(new)
        held = "syndication" not in new and not after.options.beginner
        prizes = offer(after, seat, card)
        near = prizes and not {"maker", "viability"} & set(new) and gained != {"money"}
        if gained and number not in doomed and (held or number in aims or near):
            wins = _fifth_company(after, seat, card)
            order = (number != planned, number not in aims, not wins, not held, not prizes, not _scores(after, card))
            ranked.append((order, len(new), card.kind == "idea", number))
    return min(ranked)[-1] if ranked else None
