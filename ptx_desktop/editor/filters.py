"""Narrowing the grid of cards."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ptx_desktop.editor.form import Choice, colour_choice
from ptx_desktop.look.layouts import column, row
from ptx_desktop.look.widgets import label
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.storage.packs.card_text import CardText
from ptx_desktop.storage.packs.words import folded
from ptx_desktop.wording.abilities import ability_label
from ptx_desktop.wording.cards import impact_families, impact_label
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import colour_name


def _words_on(pack: Pack, card: Card, text: CardText) -> Iterator[str]:
    yield from (value for field, value in text.items() if field not in ("emblem", "picture", "kind"))
    yield from (pack_text(pack, own) for own in (card.name, card.story, *card.white_heat, *card.black_heat))
    yield from (impact_label(pack, icon) for entry in card.impacts for icon in entry)
    yield from map(colour_name, card.colours)
    if card.ability:
        yield ability_label(card.ability)


def _features(card: Card) -> set[str]:
    has = {
        "ability": card.ability,
        "text": any(isinstance(ability, FreeText) for ability in card.abilities),
        "surge": card.surge,
        "white": card.white_heat,
        "black": card.black_heat,
        "no-heat": not card.squares,
    }
    return {"", card.kind, *(feature for feature, present in has.items() if present)}


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=_("Search names, impacts, abilities and stories"))
        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName(_("Search"))
        self.count = label("", "muted", wraps=False)
        self.colour = colour_choice(_("Any colour"))
        self.impact = Choice({"": _("Any impact"), **impact_families()})
        self.feature = Choice(
            {
                "": _("All cards"),
                "idea": _("Ideas"),
                "tipping-point": _("Tipping points"),
                "plurality": _("Plurality"),
                "ability": _("With an ability"),
                "text": _("Not enforced"),
                "surge": _("With a surge"),
                "white": _("White heat"),
                "black": _("Black heat"),
                "no-heat": _("No heat"),
            }
        )
        self._choices = {_("Colour"): self.colour, _("Impact"): self.impact, _("Kind of card"): self.feature}
        self.setLayout(column(row(self.search, self.count), row(*self._choices.values())))
        self.search.textChanged.connect(self.changed)
        for name, choice in self._choices.items():
            choice.setAccessibleName(name)
            choice.currentIndexChanged.connect(self.changed)

    def clear(self) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            for choice in self._choices.values():
                choice.setCurrentIndex(0)

    def admit(self, pack: Pack, card: Card, text: CardText) -> bool:
        if (
            self.colour.currentData() not in ("", *card.colours)
            or self.impact.currentData() not in ("", *(icon.kind for entry in card.impacts for icon in entry))
            or self.feature.currentData() not in _features(card)
        ):
            return False
        wanted = folded(self.search.text()).split()
        words = folded(" ".join(_words_on(pack, card, text))) if wanted else ""
        return all(word in words for word in wanted)
