"""Why an action is good, read from what it changes and what it prepares."""

from collections.abc import Iterator

from ptx_desktop.analysis.needs import Need, funds, lacks, workers
from ptx_desktop.analysis.prizes import prizes
from ptx_desktop.analysis.scores import score
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraised
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import CardsDrawn, ThinkTankClaimed
from ptx_desktop.rules.actions.syndicate import BlackHeat, Surge, SurgeChoice, Syndicate
from ptx_desktop.rules.components import SPHERES, Card, Sphere
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.company import CompanyStarted, LoseCompany
from ptx_desktop.rules.impacts.growth import Grew
from ptx_desktop.rules.impacts.nuclear import LoseProblem
from ptx_desktop.rules.impacts.problems import Solved
from ptx_desktop.rules.impacts.recession import LoseEmployee
from ptx_desktop.rules.market import Cover
from ptx_desktop.rules.money import PatentGained, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.prices import barrier_cost, syndication_cost
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.aims import Change, offer, prepared, unlocked
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    ending_name,
    in_sphere,
    listed,
    pair_name,
    problem_name,
    regime_name,
    the_sphere,
)


def percent(chance: float) -> int:
    """An estimate is never called certain."""
    return min(99, round(100 * chance))


def reasons(change: Change, names: Names, chance: float, then: Move | None) -> list[str]:
    """Sentences, the weightiest first; always at least one. `then` is the action planned next."""
    if result := change.after.result:
        text = _("It ends the game ({ending}), and your chance of winning is then about {chance}%.")
        if result.ending == "tycoon" and change.seat in result.winners:
            text = _("It earns your fifth company, which wins the game.")
        elif chance == 1:
            text = _("It ends the game ({ending}), and you win whatever is hidden.")
        return [text.format(ending=ending_name(result.ending), chance=percent(chance))]
    found = [
        *_gains(change),
        *_unlocks(change),
        *_purpose(change),
        *_progress(change, then),
        *_holdings(change),
        *_rivals(change, names),
        *_savings(change),
    ]
    return found or [_("Of the choices here, it leaves you the best chance of winning.")]


def _points(state: State, seat: int) -> int:
    return score(state, seat, "tipping-point").known


def _gains(change: Change) -> Iterator[str]:
    """What scores, and the regime that says how much."""
    seat, before, after = change.seat, change.before, change.after
    solved = listed(problem_name(after.pack, event.problem) for event in change.own(Solved))
    gains = [
        _("a company {in_sphere}").format(in_sphere=in_sphere(event.sphere)) for event in change.own(CompanyStarted)
    ]
    if grown := len(change.own(Grew)):
        gains.append(ngettext("{count} new cube", "{count} new cubes", grown).format(count=grown))
    if solved and gains:
        yield _("You solve {problems}, and gain {prizes}.").format(problems=solved, prizes=listed(gains))
    elif solved or gains:
        form = _("You solve {problems}.") if solved else _("You gain {prizes}.")
        yield form.format(problems=solved, prizes=listed(gains))
    old, new = _points(before, seat), _points(after, seat)
    if new > old and not isinstance(change.move, HideSphere):
        yield _("Your score at a tipping point goes from {old} to {new}.").format(old=old, new=new)
    if after.regime != before.regime:
        dominant = DOMINANT_SPHERE.get(after.regime)
        form = (
            _("The regime becomes {regime}, so {the_sphere} is dominant.")
            if dominant
            else _("The regime becomes {regime}.")
        )
        yield form.format(regime=regime_name(after.regime), the_sphere=the_sphere(dominant) if dominant else "")


def _purpose(change: Change) -> Iterator[str]:
    """What this kind of move is for, in this position's numbers."""
    seat, move, before, after, _events = change
    match move:
        case EndTurn() if before.actions:
            yield _("No action that you can take now would improve your position.")
        case EndTurn():
            yield _("You have no actions left, and nothing free is worth doing.")
        case HideSphere(sphere):
            count = len([idea for _slot, idea in before.ideas() if _scores_in(before, seat, idea.card, sphere)])
            yield ngettext(
                "{count} idea in the market offers a company or a problem there.",
                "{count} ideas in the market offer a company or a problem there.",
                count,
            ).format(count=count)
        case Syndicate(number) | Surge(number):
            offers = {card: words for card in change.taken if (words := offer(after, seat, after.pack.card[card]))}
            if offers:
                aim = max(offers, key=lambda card: after.pack.card[card].kind == "tipping-point")
                form = _("It offers {prizes}.") if aim == number else _("{card} offers {prizes}.")
                yield form.format(card=card_name(after.pack, aim), prizes=offers[aim])
        case Hire(space) | Rehire(space):
            yield from _new_work(change, after.pack.space[space].sphere)
        case Import(number):
            yield from _new_place(change, number)
        case Cover():
            yield _("A covered black square causes no recession, and the cube scores as future shock in the Splay.")
        case Done() if isinstance(engine.question(before), BlackHeat | SurgeChoice):
            yield _("Your cubes are worth more on your finance board.")
        case Placate():
            yield _("The cube comes home to your wealth, where it can raise money again.")
        case Sell():
            yield _("The sale spares the cubes on your finance board.")
        case LoseEmployee() | LoseCompany() | LoseProblem():
            yield _("Of the losses that you may choose, this one costs you least.")
    if change.own(Fundraised) and funds(after, seat) > funds(before, seat):
        yield _("You can then raise {new} instead of {old}.").format(new=funds(after, seat), old=funds(before, seat))


def _scores_in(state: State, seat: int, card: Card, sphere: Sphere) -> bool:
    return any(prize.spheres == {sphere} for line in prizes(state, seat, card) for prize in line)


def _new_work(change: Change, sphere: Sphere) -> Iterator[str]:
    seat, move, before, after, _events = change
    assert isinstance(move, Hire | Rehire)
    thinks, makes = (
        any(worker.space.id == move.space for worker in workers(after, seat, sphere, kind))
        for kind in ("thinker", "maker")
    )
    if thinks and makes:
        yield _("That employee can research or commercialize {in_sphere}.").format(in_sphere=in_sphere(sphere))
    elif thinks:
        yield _("That employee can research {in_sphere}.").format(in_sphere=in_sphere(sphere))
    elif makes:
        yield _("That employee can commercialize {in_sphere}.").format(in_sphere=in_sphere(sphere))
    if not engine.takes_action(before, move):
        yield _("This hire takes no action.")
    lowest = after.lowest(sphere)
    if thinks and lowest and lowest.card.kind == "plurality":
        yield _("Researching {card} ends the game.").format(card=card_name(after.pack, lowest.card.number))


def _new_place(change: Change, number: int) -> Iterator[str]:
    seat, _move, before, after, _events = change
    slot, idea = after.find(number)
    old, new = (syndication_cost(state, seat, *state.find(number)) for state in (before, after))
    had, has = (workers(state, seat, sphere_at(state.find(number)[0]), "maker") for state in (before, after))
    to_maker = bool(idea.card.colours and has and (not had or has[0].price < had[0].price))
    if to_maker:
        yield _("It brings the idea to your maker, whose work costs {price}.").format(price=has[0].price)
    if new < old and seat not in idea.syndications and idea.card.colours:
        offered = offer(after, seat, idea.card)
        form = (
            _("It offers {prizes}, and syndicating it then costs {new} instead of {old}.")
            if offered
            else _("Syndicating it then costs {new} instead of {old}.")
        )
        yield form.format(prizes=offered, new=new, old=old)
    if after.lowest(sphere_at(slot)) == idea and workers(after, seat, sphere_at(slot), "thinker"):
        yield _("It becomes the lowest idea there, which your thinker can research.")
    if new > old and not to_maker and seat not in idea.syndications:
        yield _("Anyone who wants it must then pay more to syndicate it.")


def _unlocks(change: Change) -> Iterator[str]:
    if unlocking := unlocked(change):
        researched, number = unlocking
        yield _("Researching {researched} would make {card} viable.").format(
            researched=card_name(change.after.pack, researched), card=card_name(change.after.pack, number)
        )


def _progress(change: Change, then: Move | None) -> Iterator[str]:
    if (number := prepared(change, then)) is None:
        return
    after = change.after
    new = lacks(after, change.seat, after.pack.card[number])
    gained = set(lacks(change.before, change.seat, after.pack.card[number])) - set(new)
    words: dict[Need, str] = {
        "syndication": _("your syndication"),
        "viability": _("viability"),
        "maker": _("a maker"),
        "money": _("the money"),
    }
    if not new:
        form = _("{card} is then ready to commercialize.")
    elif "viability" in gained:
        form = _("{card} becomes viable, and then lacks only {needs}.")
    else:
        form = _("{card} then lacks only {needs}.")
    yield form.format(card=card_name(after.pack, number), needs=listed(words[kind] for kind in new))


def _holdings(change: Change) -> Iterator[str]:
    """Abilities, patents, a think tank and fresh cards."""
    seat, _move, before, after, _events = change
    for held in after.players[seat].abilities.held:
        if held not in before.players[seat].abilities.held:
            yield _("You get its ability: “{ability}”.").format(ability=ability_label(held.ability))
    if colours := [event.colour for event in change.own(PatentGained)]:
        yield ngettext(
            "You get a patent ({colours}), to sell or to make an idea viable.",
            "You get patents ({colours}), to sell or to make an idea viable.",
            len(colours),
        ).format(colours=listed(map(colour_name, colours)))
    for event in change.own(ThinkTankClaimed):
        yield _("Your think tank can make any {pair} idea viable.").format(
            pair=pair_name(after.pack.card[event.card].colours)
        )
    for drawn in change.own(CardsDrawn):
        yield ngettext(
            "It brings {count} new idea into the market.", "It brings {count} new ideas into the market.", drawn.count
        ).format(count=drawn.count)


def _rivals(change: Change, names: Names) -> Iterator[str]:
    seat, _move, before, after, _events = change
    for rival, player in enumerate(before.players):
        if rival == seat or player.resigned:
            continue
        old, new = _points(before, rival), _points(after, rival)
        if new < old:
            yield _("{name}'s known score falls from {old} to {new}.").format(name=names[rival], old=old, new=new)
        for _slot, idea in before.ideas():
            number = idea.card.number
            if rival not in idea.syndications:
                continue
            fields = {"name": names[rival], "card": card_name(before.pack, number)}
            if after.slot_of(number) is None:
                yield _("It takes {card} away from {name}.").format(**fields)
            elif not player.exoglobal and not lacks(before, rival, idea.card) and lacks(after, rival, idea.card):
                yield _("{name} is then no longer ready to commercialize {card}.").format(**fields)


def _savings(change: Change) -> Iterator[str]:
    for sphere in SPHERES:
        old, new = barrier_cost(change.before, sphere), barrier_cost(change.after, sphere)
        if new < old:
            text = _("The barrier cost {in_sphere} falls from {old} to {new}.")
            yield text.format(in_sphere=in_sphere(sphere), old=old, new=new)
