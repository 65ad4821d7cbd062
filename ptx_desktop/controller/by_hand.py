"""The choices behind "Apply by hand"."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.controller.commands import Begin, Button, Play, TableCommand
from ptx_desktop.controller.display import Sheet
from ptx_desktop.rules import cube_places, engine
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.by_hand import ChangePrice, CountViable, FreeAction, MoveCube
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.wording.concepts.by_hand import place_name
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import card_name

_PRICE_CHANGES: Final = (
    *(ChangePrice("down", amount) for amount in (1, 2, 3, 4, 6, 10)),
    *(ChangePrice("up", amount) for amount in (1, 2)),
)


def next_choice(seen: State, begun: Begin) -> Sheet | list[Move]:
    """A sheet of buttons, or the moves to choose among on the table."""
    if begun.kind is ChangePrice:
        text = _("It holds for your next action in this turn. Changes add up, and no price goes below 0.")
        changes = [Button(Play(move), f"{move.change:+}".replace("-", "−")) for move in _PRICE_CHANGES]
        return _sheet(_("Change the next price"), text, changes)
    if begun.kind is CountViable:
        moves = (CountViable(idea.card.number) for _slot, idea in seen.ideas())
        return [move for move in moves if not engine.refusal(seen, move)]
    if begun.kind is MoveCube and begun.start:
        return [MoveCube(begun.start, end) for end in cube_places.vacant(seen, seen.turn) if end != begun.start]
    if begun.kind is MoveCube:
        places = {start: place_name(seen.pack, start) for start in cube_places.occupied(seen, seen.turn)}
        starts = [Button(Begin(MoveCube, start), name[0].upper() + name[1:]) for start, name in places.items()]
        return _sheet(_("Which cube?"), _("Moving it costs nothing, and sets nothing off."), starts)
    kinds = [
        Button(Begin(ChangePrice), _("Change the next price")),
        Button(Play(FreeAction()), _("Take a free action")),
        Button(Begin(CountViable), _("Count an idea as viable")),
        Button(Begin(MoveCube), _("Move one of my cubes")),
    ]
    note = _("You judge what the card allows. Computer players, hints and warnings never apply it.")
    return _sheet(_("Apply by hand"), "\n".join([*_texts(seen), note]), kinds)


def _texts(seen: State) -> Iterator[str]:
    for card, ability in seen.players[seen.turn].abilities.held:
        if isinstance(ability, FreeText):
            yield f"{card_name(seen.pack, card)}: {pack_text(seen.pack, ability.text)}"


def _sheet(title: str, text: str, buttons: list[Button]) -> Sheet:
    return Sheet(title, text, (*buttons, Button(TableCommand.CANCEL, _("Cancel"))))
