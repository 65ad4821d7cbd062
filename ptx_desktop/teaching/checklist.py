"""What a seat still needs to commercialize an idea, and how to get it, as sentences."""

from typing import Final, NamedTuple

from ptx_desktop.analysis import needs
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.rules.state import Player, State
from ptx_desktop.rules.viability import UsePatents, UseSplay, UseThinkTank
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import (
    Names,
    colour_name,
    either,
    in_sphere,
    listed,
    pair_name,
    space_name,
    the_sphere,
)

_VACANCIES_NAMED: Final = 2


class ChecklistItem(NamedTuple):
    met: bool
    text: str  # how it is met, or how to meet it


def checklist(state: State, seat: int, number: int, names: Names) -> list[ChecklistItem]:
    """For an idea in the market. All are met exactly when `seat` may commercialize it between actions."""
    card = state.pack.card[number]
    if card.kind == "plurality":
        return []
    syndication, viability, maker, money = found = needs.needs_of(state, seat, card)
    return [
        *([ChecklistItem(syndication.met, _syndication(syndication, state.players[seat]))] if syndication else []),
        ChecklistItem(viability.met, _viability(viability, card, names)),
        ChecklistItem(maker.met, _maker(maker, state.pack)),
        money_item(state, seat, found, _money(money, maker)),
        _action(state, seat),
    ]


def money_item(state: State, seat: int, found: needs.Needs, text: str) -> ChecklistItem:
    """It is met only if the money also covers the steps before the work, and the cubes that they take."""
    money, notes = found.money, [text]
    if money.given_up:
        notes.append(_("The patents spent on viability, worth {value}, are not counted.").format(value=money.given_up))
    price, cubes = _before_the_work(found)
    player = state.players[seat]
    in_cubes = sum(([2] * player.capital + [1] * player.wealth)[:cubes])  # the topmost go first
    spare = money.funds - money.price - price
    if money.met and price:
        notes.append(
            _("The steps above cost {price} more: {total} in all.").format(price=price, total=money.price + price)
        )
    if money.met and not found.viability.met:
        notes.append(_("Making it viable is extra."))
    if money.met and 0 <= spare < in_cubes:
        notes.append(_("The cubes for the steps above also leave the board, so that may fall short."))
    return ChecklistItem(money.met and (not cubes or spare >= in_cubes), " ".join(notes))


def _before_the_work(found: needs.Needs) -> tuple[int, int]:
    """The money and the cubes that a syndication and a hire would take."""
    syndication, maker = found.syndication, found.maker
    price, cubes = (maker.hire_price, 1) if maker.vacancies else (0, 0)
    if syndication and not syndication.met:
        return price + syndication.price, cubes + 1 + syndication.white_heat
    return price, cubes


def cubes_on(state: State, number: int, names: Names) -> str:
    """Who has cubes on an idea in the market, or nothing if it is bare."""
    idea = state.find(number)[1]
    heat = dict.fromkeys(owner for owner in idea.heat if owner is not None)
    forms = ((_("Syndicated by {names}."), idea.syndications), (_("Heat from {names}."), heat))
    return " ".join(form.format(names=listed(names[seat] for seat in seats)) for form, seats in forms if seats)


def _syndication(need: needs.SyndicationNeed, player: Player) -> str:
    if need.met:
        return _("You have syndicated it.")
    if not (player.cubes or need.refusal):
        parts = [_("Syndicate it, for {price}: your board is empty, so drag a patent here.").format(price=need.price)]
    elif need.price:
        parts = [_("Syndicate it: drag a cube here, for {price}.").format(price=need.price)]
    else:
        parts = [_("Syndicate it: drag a cube here, for free.")]
    if heat := need.white_heat:
        more = ngettext("White heat takes {count} more cube.", "White heat takes {count} more cubes.", heat)
        parts.append(more.format(count=heat))
    if need.refusal and need.refusal.reason == "cannot-afford":
        parts.append(_("You can raise only {have}.").format(have=need.refusal.have))
    elif need.refusal:
        parts.append(_("You have too few cubes."))
    return " ".join(parts)


def _viability(need: needs.ViabilityNeed, card: Card, names: Names) -> str:
    pair = pair_name(card.colours)
    match need.means:
        case [UseSplay(), *_rest] if need.in_splay:
            return _("Viable: the Splay has {pair} side by side.").format(pair=pair)
        case [UseSplay(), *_rest]:
            return _("Viable: an ability gives you {pair}.").format(pair=pair)
        case [UsePatents(), *_rest, UseThinkTank()]:
            return _("Viable by giving up two patents or your think tank.")
        case [UsePatents(first, second), *_rest]:
            return _("Viable by giving up two patents: {pair}.").format(pair=pair_name((first, second)))
        case [UseThinkTank()]:
            return _("Viable by giving up your think tank.")
        case _:
            return _how_to_make_viable(need, pair, names)


def _how_to_make_viable(need: needs.ViabilityNeed, pair: str, names: Names) -> str:
    if need.locked_by is not None:
        text = _("Make it viable: {name}'s future shock locks {pair} in the Splay, so use patents or a think tank.")
        parts = [text.format(name=names[need.locked_by], pair=pair)]
    elif len(need.lacking) == 1:
        text = _("Make it viable: get one more patent ({colour}), or {pair} in the Splay or on your think tank.")
        parts = [text.format(colour=colour_name(need.lacking[0]), pair=pair)]
    else:
        parts = [_("Make it viable: get {pair} in the Splay, as two patents or on your think tank.").format(pair=pair)]
    if need.research:
        parts.append(_("Researching {spheres} offers that now.").format(spheres=either(map(the_sphere, need.research))))
    return " ".join(parts)


def _maker(need: needs.MakerNeed, pack: Pack) -> str:
    if need.met:
        return _("You have a maker at {space}.").format(space=space_name(pack, need.makers[0].space.id))
    if not need.vacancies:
        form = _("Get a maker {in_sphere}: every maker arrow there is taken or blocked for now.")
    elif need.hire_price:
        form = _("Get a maker {in_sphere}: hire at {spaces}, for {price}.")
    else:
        form = _("Get a maker {in_sphere}: hire at {spaces}, for free.")
    spaces = either(space_name(pack, vacancy.space.id) for vacancy in need.vacancies[:_VACANCIES_NAMED])
    parts = [form.format(in_sphere=in_sphere(need.sphere), spaces=spaces, price=need.hire_price)]
    if need.imports:
        sphere, price = min(need.imports.items(), key=lambda option: option[1])
        text = _("Or import it to {the_sphere}, where your maker's work costs {price}.")
        parts.append(text.format(the_sphere=the_sphere(sphere), price=price))
    return " ".join(parts)


def _money(need: needs.MoneyNeed, maker: needs.MakerNeed) -> str:
    if maker.met:
        form = _("The work costs {price}, and you can raise {have}.")
    elif maker.vacancies:
        form = _("After that hire the work would cost {price}, and you can raise {have} now.")
    else:
        form = _("The work would cost {price}, and you can raise {have}.")
    parts = [form.format(price=need.price, have=need.funds)]
    if not need.met and need.fundraiser_helps:
        parts.append(_("Fundraise, or cover a barrier {in_sphere}.").format(in_sphere=in_sphere(maker.sphere)))
    elif not need.met:
        parts.append(_("Take cubes back in a fundraiser."))
    return " ".join(parts)


def _action(state: State, seat: int) -> ChecklistItem:
    if state.turn != seat:
        return ChecklistItem(False, _("It takes an action, on your turn."))
    if not state.actions:
        return ChecklistItem(False, _("It takes an action, and you have none left this turn."))
    text = ngettext("You have {count} action left.", "You have {count} actions left.", state.actions)
    return ChecklistItem(True, text.format(count=state.actions))
