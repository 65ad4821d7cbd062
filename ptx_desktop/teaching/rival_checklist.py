"""What a rival still needs to commercialize an idea. All of it can be seen on the table."""

from ptx_desktop.analysis import needs
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import UsePatents, UseSplay, UseThinkTank
from ptx_desktop.teaching.checklist import ChecklistItem, money_item
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, colour_name, in_sphere, listed, pair_name, space_name


def rival_checklist(state: State, seat: int, number: int, names: Names) -> list[ChecklistItem]:
    """For an idea in the market. All are met exactly when it would take `seat` only an action, as the table stands."""
    card = state.pack.card[number]
    if card.kind == "plurality":
        return []
    syndication, viability, maker, money = found = needs.needs_of(state, seat, card)
    return [
        *([ChecklistItem(syndication.met, _syndication(syndication))] if syndication else []),
        ChecklistItem(viability.met, _viability(viability, card, names)),
        ChecklistItem(maker.met, _maker(maker, state.pack)),
        money_item(state, seat, found, _money(money, maker.met)),
    ]


def rival_summary(state: State, seat: int, number: int, names: Names) -> ChecklistItem:
    """The same in one line."""
    words: dict[needs.Need, str] = {
        "syndication": _("a syndication"),
        "viability": _("viability"),
        "maker": _("a maker"),
        "money": _("money"),
    }
    found = needs.needs_of(state, seat, state.pack.card[number])
    lacks = [need for need, one in zip(words, found, strict=True) if one and not one.met]
    form = _("{name} still lacks {needs}.") if lacks else _("{name} needs only an action to commercialize it.")
    return ChecklistItem(not lacks, form.format(name=names[seat], needs=listed(words[need] for need in lacks)))


def _syndication(need: needs.SyndicationNeed) -> str:
    if need.met:
        return _("Has syndicated it.")
    if need.refusal:
        return _("Must syndicate it, for {price}, and has too little for that now.").format(price=need.price)
    return _("Must syndicate it, for {price}.").format(price=need.price)


def _viability(need: needs.ViabilityNeed, card: Card, names: Names) -> str:
    match need.means:
        case [UseSplay(), *_rest] if need.in_splay:
            form = _("Viable: the Splay has {pair} side by side.")
        case [UseSplay(), *_rest]:
            form = _("Viable: an ability gives {pair}.")
        case [UsePatents(first, second), *_rest]:
            return _("Viable by giving up two patents: {pair}.").format(pair=pair_name((first, second)))
        case [UseThinkTank()]:
            form = _("Viable by giving up the think tank.")
        case _ if need.locked_by is not None:
            text = _("Not viable: {name}'s future shock locks {pair} in the Splay.")
            return text.format(name=names[need.locked_by], pair=pair_name(card.colours))
        case _ if len(need.lacking) == 1:
            return _("Not viable, but one more patent ({colour}) would do.").format(colour=colour_name(need.lacking[0]))
        case _:
            form = _("Not viable: needs {pair} in the Splay, as two patents or on a think tank.")
    return form.format(pair=pair_name(card.colours))


def _maker(need: needs.MakerNeed, pack: Pack) -> str:
    if need.met:
        return _("Has a maker at {space}.").format(space=space_name(pack, need.makers[0].space.id))
    if not need.vacancies:
        return _("Has no maker {in_sphere}, and nowhere to hire one.").format(in_sphere=in_sphere(need.sphere))
    text = _("Has no maker {in_sphere}, but could hire at {space}, for {price}.")
    space = space_name(pack, need.vacancies[0].space.id)
    return text.format(in_sphere=in_sphere(need.sphere), space=space, price=need.hire_price)


def _money(need: needs.MoneyNeed, has_maker: bool) -> str:
    form = (
        _("Can raise {have}, and the work costs {price}.")
        if has_maker
        else _("Can raise {have}, and the work would cost {price}.")
    )
    return form.format(price=need.price, have=need.funds)
