"""What an action does, by the engine's rehearsal of it, as sentences."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Final, NamedTuple, TypeVar

from ptx_desktop.analysis.endings import next_company_wins
from ptx_desktop.analysis.needs import Need, funds, lacks
from ptx_desktop.analysis.prizes import scores
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.worth import standing, worth
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import (
    EmployeeWithdrawn,
    Fundraise,
    Fundraised,
    PatentWithdrawn,
    SyndicationWithdrawn,
)
from ptx_desktop.rules.actions.hire import Hired
from ptx_desktop.rules.actions.research import (
    CardsDrawn,
    ClaimThinkTank,
    PatentTaken,
    Research,
    ResearchReward,
    ThinkTankClaimed,
)
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts.company import CompanyLost
from ptx_desktop.rules.impacts.nuclear import ProblemLost
from ptx_desktop.rules.impacts.recession import EmployeeLost
from ptx_desktop.rules.market import SyndicationReturned
from ptx_desktop.rules.money import PatentLost, Pay, Payment, Sell
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import barrier_cost
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import Turn
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.goal_words import problems_named, your_score
from ptx_desktop.teaching.hints import rehearsed
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, colour_name, in_sphere, listed, pair_name, the_sphere

AnEvent = TypeVar("AnEvent", bound=Event)
_PATENT_KILL: Final = "G5a"


class Effect(NamedTuple):
    """An action rehearsed. Cards that are in `after` but not in `before` are guesses, and must never be named.

    So are its decks: an exact question is asked of `after_line`, which keeps unseen cards blank.
    """

    seat: int
    move: Move  # the first of the action
    before: State
    after: State
    events: tuple[Event, ...]

    def own(self, kind: type[AnEvent]) -> list[AnEvent]:
        return [event for event in self.events if isinstance(event, kind) and event.seat == self.seat]

    def name(self, card: int) -> str:
        return card_name(self.before.pack, card)

    def stays(self, card: int) -> bool:
        """Whether a card is in the market both before and after."""
        return self.before.slot_of(card) is not None and self.after.slot_of(card) is not None

    @property
    def is_for_exoglobal(self) -> bool:
        """Whether the question has come up in an Exoglobal's turn."""
        return bool(self.before.options.solo) and not any(isinstance(step, Turn) for step in self.before.pending)

    @property
    def asks_rivals(self) -> bool:
        """Whether another player loses something, by a choice that the rehearsal only guesses."""
        losses = (event for event in self.events if isinstance(event, EmployeeLost | CompanyLost | ProblemLost))
        return any(loss.seat != self.seat and not self.before.players[loss.seat].exoglobal for loss in losses)


def effect_of(seen: State, moves: tuple[Move, ...]) -> Effect:
    assert seen.to_move is not None
    rehearsal = rehearsed(seen, moves)
    return Effect(seen.to_move, moves[0], seen, rehearsal.after, rehearsal.events)


def action_title(seen: State, names: Names, move: Move) -> str:
    """With its card named, and no price."""
    step = engine.question(seen)
    if isinstance(move, Research) and (card := card_of(seen, move)):
        return _("Research {card}").format(card=card_name(seen.pack, card))
    if isinstance(move, ClaimThinkTank) and isinstance(step, ResearchReward):
        return _("Keep {card} as your think tank").format(card=card_name(seen.pack, step.card))
    if isinstance(move, Sell):
        return _("Sell one {colour} patent").format(colour=colour_name(move.colour))
    if isinstance(move, Pay) and isinstance(step, Payment):
        rest = _("Pay the rest from your finance board") if step.raised < step.price else _("Finish paying")
        return rest if step.raised else _("Pay from your finance board")
    return move_title(seen, move, names)


def prizes_won(effect: Effect) -> Iterator[Said]:
    seat, _move, before, after, _events = effect
    gains = worth(before, after, seat)
    if gains.problems:
        problems = problems_named(before, gains.problems)
        yield said(_("You solve {problems}."), Claim("solves", gains.problems), problems=problems)
    if count := len(gains.companies):
        form = ngettext("You start a company {in_sphere}.", "You start companies {in_sphere}.", count)
        spheres = listed(map(in_sphere, dict.fromkeys(gains.companies)))
        yield said(form, Claim("companies", gains.companies), in_sphere=spheres)
        if next_company_wins(after, seat):
            yield said(_("One more company then wins the game."))
    yield from score_raised(effect)
    if gains.future_shock:
        form = _("Your heat on it becomes future shock, which scores in a singularity.")
        yield said(form, Claim("future-shock", gains.future_shock))
    if gains.cubes:
        form = ngettext("You gain {count} new cube.", "You gain {count} new cubes.", gains.cubes)
        yield said(form, Claim("new-cubes", gains.cubes), count=gains.cubes)


def score_raised(effect: Effect) -> Iterator[Said]:
    if score_change(effect) > 0 and not effect.after.result:
        yield _score_moved(effect, _("At a tipping point, {score} goes from {old} to {new}."))


def score_lowered(effect: Effect) -> Iterator[Said]:
    if (change := score_change(effect)) >= 0 or effect.after.result:
        return
    if worth(effect.before, effect.after, effect.seat).rival_swing < change:
        form = _("At a tipping point, {score} falls from {old} to {new}, but your best rival's falls further.")
        yield _score_moved(effect, form, Claim("rival-loses-more", True))
    else:
        yield _score_moved(effect, _("But at a tipping point, {score} falls from {old} to {new}."))


def _score_moved(effect: Effect, form: str, *more: Claim) -> Said:
    (old, new), secret = standings(effect), effect.before.players[effect.seat].hidden_sphere is not None
    claims = Claim("points", old, before=True), Claim("points", new), *more
    score = your_score(effect.before) if secret else _("your known score")
    return said(form, *claims, secret=secret, score=score, old=old, new=new)


def run_lengthened(effect: Effect) -> Iterator[Said]:
    if not effect.after.result and (length := worth(effect.before, effect.after, effect.seat).run):
        form = _("That makes {count} alike in a row. Five end the game in a singularity, where you lead.")
        yield said(form, Claim("run", length), count=length)


def harm_done(effect: Effect, names: Names) -> Iterator[Said]:
    """The patents that an action disrupts, and the gravest other loss that it brings to the seat and to its partner."""
    side = effect.before.options.side_of(effect.seat)
    yield from patents_disrupted(effect, names, side)
    for ally in side:
        losses = [event for event in effect.events if event.seat == ally]
        if count := sum(isinstance(event, CompanyLost | ProblemLost) for event in losses):
            own = ngettext(
                "It also costs you a company or a problem.", "It also costs you {count} companies or problems.", count
            )
            partners = ngettext(
                "It costs {name} a company or a problem.", "It costs {name} {count} companies or problems.", count
            )
        elif effect.after.result:
            continue
        elif any(isinstance(event, EmployeeLost) for event in losses):
            own, partners = _("Its icons also cost you an employee."), _("Its icons also cost {name} an employee.")
            if len(side) > 1 and {event.seat for event in effect.events if isinstance(event, EmployeeLost)} >= {*side}:
                own = partners = _("Its icons also cost you and your partner an employee each.")
        elif isinstance(effect.move, Research) and any(isinstance(event, SyndicationReturned) for event in losses):
            own, partners = _("Your cube on that idea comes home."), _("It sends {name}'s cube on that idea home.")
        else:
            continue
        yield said(
            own if ally == effect.seat else partners, Claim("losses", count, ally), name=names[ally], count=count
        )


def patents_killed(effect: Effect, seats: Iterable[int]) -> list[int]:
    """Of these seats, those that lose patents to a disruption."""
    hit = {event.seat for event in effect.events if isinstance(event, PatentLost) and event.rule == _PATENT_KILL}
    return [seat for seat in seats if seat in hit]


def patents_disrupted(effect: Effect, names: Names, seats: Iterable[int]) -> Iterator[Said]:
    for seat in () if effect.after.result else patents_killed(effect, seats):
        own, others = _("Its disruption also costs you patents."), _("Its disruption also costs {name} patents.")
        yield said(own if seat == effect.seat else others, name=names[seat])


def standings(effect: Effect) -> tuple[int, int]:
    return standing(effect.before, effect.seat), standing(effect.after, effect.seat)


def score_change(effect: Effect) -> int:
    old, new = standings(effect)
    return new - old


def regime_changed(effect: Effect) -> Iterator[Said]:
    """A change that costs the seat points is no reason for a move."""
    regime = effect.after.regime
    if regime == effect.before.regime or score_change(effect) < 0:
        return
    if dominant := DOMINANT_SPHERE.get(regime):
        form = _("Companies and problems {in_sphere} then score, since {the_sphere} becomes dominant.")
        yield said(form, Claim("regime", regime), in_sphere=in_sphere(dominant), the_sphere=the_sphere(dominant))
    elif regime == "paradigm-shift":
        yield said(_("A tipping point then scores only future shock."), Claim("regime", regime))
    else:
        yield said(_("No sphere is then dominant."), Claim("regime", regime))


def money_raised(effect: Effect) -> Iterator[Said]:
    old, new = funds(effect.before, effect.seat), funds(effect.after, effect.seat)
    if effect.own(Fundraised) and new > old:
        is_whole = old and isinstance(effect.move, Fundraise)
        form = _("You can then raise {new} instead of {old}.") if is_whole else _("You can then raise {new}.")
        withdrawn = [*effect.own(EmployeeWithdrawn), *effect.own(PatentWithdrawn), *effect.own(SyndicationWithdrawn)]
        if withdrawn and isinstance(effect.move, Fundraise):
            form = ngettext(
                "If you take back a cube as well, you can then raise {new}.",
                "If you take back cubes as well, you can then raise {new}.",
                len(withdrawn),
            )
        elif len(withdrawn) > 1:
            form = _("With the cubes that come next, you can then raise {new}.")
        yield said(form, Claim("funds", old, before=True), Claim("funds", new), old=old, new=new)


def holdings_gained(effect: Effect) -> Iterator[Said]:
    """Abilities, patents and a think tank."""
    seat, _move, before, after, _events = effect
    for held in reversed(after.players[seat].abilities.held):  # a surge's last card is usually its point
        if held not in before.players[seat].abilities.held:
            form = _("You get the ability of {card}: “{ability}”.")
            yield said(form, Claim("ability", held), card=effect.name(held.card), ability=ability_label(held.ability))
    if colours := [event.colour for event in effect.own(PatentTaken)]:
        form = ngettext(
            "You get a patent ({colours}), to sell or to make an idea viable.",
            "You get patents ({colours}), to sell or to make an idea viable.",
            len(colours),
        )
        named = listed(map(colour_name, dict.fromkeys(colours)))
        yield said(form, Claim("patents", after.players[seat].patents), colours=named)
    for event in effect.own(ThinkTankClaimed):
        form = _("As your think tank, {card} can make one {pair} idea viable.")
        pair = pair_name(after.pack.card[event.card].colours)
        yield said(form, Claim("viable", True, event.card), card=effect.name(event.card), pair=pair)


def rivals_set_back(effect: Effect, names: Names) -> Iterator[Said]:
    """In the ideas that they have syndicated, or that would score for them and lack only that."""
    seat, _move, before, _after, _events = effect
    rivals = [other for other in range(len(before.players)) if other not in before.options.side_of(seat)]
    for (_slot, idea), rival in product(before.ideas(), rivals):
        card = idea.card.number
        if not (between_actions(before) or effect.stays(card)):
            continue
        if rival in idea.syndications:
            yield from set_back(effect, names, rival, card)
        elif _is_within_reach(before, rival, idea.card) and (how := list(set_back(effect, names, rival, card))):
            form = _("{name} threatens to syndicate and commercialize {card}.")
            claim = Claim("rival-lacks-only", ("syndication",), (rival, card), before=True)
            yield said(form, claim, name=names[rival], card=effect.name(card))
            yield from how


def _is_within_reach(seen: State, rival: int, card: Card) -> bool:
    is_ready = not seen.players[rival].exoglobal and lacks(seen, rival, card) == ("syndication",)
    return is_ready and scores(seen, rival, card)


def set_back(effect: Effect, names: Names, rival: int, card: int) -> Iterator[Said]:
    """How the action puts an idea in the market further from a rival."""
    before, after = effect.before, effect.after
    if before.slot_of(card) is None or after.result:
        return
    fields = {"name": names[rival], "card": effect.name(card)}
    if after.slot_of(card) is None:
        holders = {rival, *before.find(card)[1].syndications}.difference(before.options.side_of(effect.seat))
        fields["name"] = listed(names[holder] for holder in sorted(holders))
        yield Said(_("It takes {card} away from {name}.").format(**fields), (Claim("in-market", False, card),))
    elif not before.players[rival].exoglobal and not effect.asks_rivals:
        forms: dict[Need, str] = {
            "viability": _("{card} is then no longer viable for {name}."),
            "maker": _("This leaves {name} no maker for {card}."),
            "money": _("The work on {card} then costs more than {name} can raise."),
        }
        old, new = (lacks(state, rival, before.pack.card[card]) for state in (before, after))
        for need in new:
            if need in forms and need not in old:
                yield Said(forms[need].format(**fields), (Claim("rival-lacks", need, (rival, card)),))


def work_cheapened(effect: Effect) -> Iterator[Said]:
    for sphere in (event.sphere for event in effect.own(Hired)):
        if (new := barrier_cost(effect.after, sphere)) < barrier_cost(effect.before, sphere):
            form = _("It covers a barrier, which makes work {in_sphere} cheaper.")
            yield said(form, Claim("barrier-cost", new, sphere), in_sphere=in_sphere(sphere))


def cards_drawn(effect: Effect) -> Iterator[Said]:
    if effect.own(CardsDrawn):
        yield said(_("It refills the column from the deck."))
