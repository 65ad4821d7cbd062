"""Making up what a pack lacks from a spare one, so that it can be played from its first card."""

from collections import Counter
from dataclasses import replace
from itertools import count
from typing import Any

from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.packs.words import SPHERE, plain


def with_components(data: dict[str, Any], spare: Pack) -> dict[str, Any]:
    """Unchecked data, with the spare boards and problems if it lists none, and a placard for each empty sphere."""
    extra = pack_to_data(spare)
    data = {"board": extra["board"], "problem": extra["problem"], "space": [], "card": []} | data
    if isinstance(spaces := data["space"], list):
        present = {SPHERE.find(str(space.get("sphere"))) for space in spaces if isinstance(space, dict)}
        data["space"] = spaces + [space for space in extra["space"] if SPHERE.find(space["sphere"]) not in present]
    return data


def filled(pack: Pack, spare: Pack) -> Pack:
    """If the pack asks for it, with as many cards of each kind as the spare one has."""
    if not pack.fill:
        return pack
    lacking = Counter(card.kind for card in spare.cards) - Counter(card.kind for card in pack.cards)
    names, faces = {plain(card.name) for card in pack.cards}, {(card.kind, card.pair) for card in pack.cards}

    def is_replaced(card: Card) -> tuple[bool, bool, bool]:
        """The surest sign first that the owner has entered this card's counterpart."""
        same_ending = card.kind != "idea" and (card.kind, card.pair) in faces
        return plain(card.name) in names, same_ending, card.number in pack.card

    in_order = sorted(spare.cards, key=is_replaced)
    chosen = [card for kind, most in lacking.items() for card in [c for c in in_order if c.kind == kind][:most]]
    if not chosen:
        return pack
    taken = {*pack.card, *(card.number for card in chosen)}
    free = (number for number in count(1) if number not in taken)
    cards = [
        replace(
            card,
            number=next(free) if card.number in pack.card else card.number,
            impacts=tuple(tuple(dict.fromkeys(_fitted(icon, pack, spare) for icon in line)) for line in card.impacts),
        )
        for card in chosen
    ]
    translations = {
        code: {**spare.translations.get(code, {}), **pack.translations.get(code, {})}
        for code in {**spare.translations, **pack.translations}
    }
    borrowed = (*pack.borrowed, *(card.number for card in cards))
    return replace(pack, cards=(*pack.cards, *cards), borrowed=borrowed, translations=translations)


def _fitted(icon: Impact, pack: Pack, spare: Pack) -> Impact:
    """An icon of a spare card that names only what the pack has."""
    if isinstance(icon, NamedProblem) and icon.problem not in pack.problem:
        gone = spare.problem[icon.problem]
        alike = [problem for problem in pack.problems if problem.sphere == gone.sphere]
        heirs = [problem for problem in alike if problem.id not in spare.problem] or alike
        return NamedProblem(heirs[spare.problems.index(gone) % len(heirs)].id) if heirs else AnyProblem()
    if isinstance(icon, Company) and icon.brash:
        fits = icon.brash in pack.barriers[icon.sphere] and pack.space[icon.brash].side in (icon.work, "dual")
        return icon if fits else replace(icon, brash=None)
    return icon


def without_borrowed(pack: Pack) -> Pack:
    """The pack as its owner entered it."""
    return replace(pack, cards=tuple(card for card in pack.cards if card.number not in pack.borrowed), borrowed=())


def emptied(pack: Pack) -> Pack:
    """A start for entering a box: the pack's other components, and no card of its own."""
    return replace(pack, cards=(), borrowed=(), fill=True)


def entered(pack: Pack, spare: Pack) -> Counter[str]:
    """How many cards of each kind are the owner's work, and no mere copy of a spare one."""
    return Counter(card.kind for card in without_borrowed(pack).cards if card != spare.card.get(card.number))
