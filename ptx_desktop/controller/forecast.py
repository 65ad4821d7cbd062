"""What Easy's face-up card will do, in words."""

from typing import Final

from ptx_desktop.analysis.tactics.forecast import Effect, face_up_draw
from ptx_desktop.controller.display import Forecast
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names, card_name, regime_name

_CLAIMS: Final = ("syndicates", "surges")


def forecast_of(seen: State, names: Names) -> Forecast | None:
    """An idea is marked with the last thing that happens to it."""
    if not (draw := face_up_draw(seen)):
        return None
    name = names[draw.seat]
    sentences = [_sentence(effect).format(name=name, card=card_name(seen.pack, effect.card)) for effect in draw.effects]
    if seen.options.changes.doubles(seen.round):
        sentences.insert(0, _("{name} will play its card twice.").format(name=name))
    elif draw.takes is None:
        sentences.insert(0, _("{name} will find no idea to syndicate.").format(name=name))
    if draw.regime:
        sentences.append(_("The regime will then be {regime}.").format(regime=regime_name(draw.regime)))
    marks = {effect.card: _mark(effect).format(name=name) for effect in draw.effects}
    return Forecast(draw.seat, draw.card, draw.takes, " ".join(sentences), marks)


def _sentence(effect: Effect) -> str:
    if not effect.sure and effect.deed in _CLAIMS:
        return _("Your choices for it decide whether it syndicates {card}.")
    if not effect.sure:
        return _("Your choices for it decide whether {card} leaves the market.")
    return {
        "syndicates": _("{name} will syndicate {card}."),
        "surges": _("It will surge to {card}."),
        "commercializes": _("It will commercialize {card}."),
        "removes": _("It will remove {card}."),
    }[effect.deed]


def _mark(effect: Effect) -> str:
    if not effect.sure:
        return _("May be syndicated") if effect.deed in _CLAIMS else _("May leave the market")
    if effect.deed == "removes":
        return _("Will be removed")
    return _("Will be commercialized") if effect.deed == "commercializes" else _("{name} will syndicate it")
