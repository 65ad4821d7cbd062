"""Why a game could not be read or written, in one line. A position's field names are the same in every language."""

import re

from ptx_desktop.storage.errors import Reason, SaveError
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import seat_names
from ptx_desktop.wording.pack_faults import error_summary
from ptx_desktop.wording.refusals import refusal_text


def save_error_text(error: SaveError | OSError) -> str:
    """The file, the field and the cause."""
    if isinstance(error, OSError):
        place, cause = (
            str(error.filename or ""),
            _("This did not work ({value}).").format(value=error.strerror or error),
        )
    else:
        field = _("field “{field}”").format(field=error.where) if error.where else ""
        place, cause = ", ".join(filter(None, [error.file, field])), _cause(error)
    line = _("{place}: {cause}").format(place=place, cause=cause) if place else cause
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "�", line)


def _cause(error: SaveError) -> str:
    cause = (_file_causes() | _field_causes() | _position_causes())[error.reason]
    if error.reason == "malformed-move" and error.choices:
        cause = _("“{value}” is not a move. Write it as “{choices}”.")
    cause = cause.format(value=error.value, limit=error.limit, choices=", ".join(error.choices), detail=_detail(error))
    if error.suggestion:
        return _("{cause} Did you mean “{suggestion}”?").format(cause=cause, suggestion=error.suggestion)
    return cause


def _detail(error: SaveError) -> str:
    if error.refusal and error.match:
        return refusal_text(error.refusal, error.match.state, error.move, seat_names(error.match))
    return error_summary(error.pack) if error.pack else ""


def _file_causes() -> dict[Reason, str]:
    return {
        "missing-file": _("There is no such file."),
        "unreadable": _("This cannot be read ({value})."),
        "unwritable": _("This cannot be written ({value})."),
        "not-a-file": _("This is a folder or a device, not a file."),
        "too-large": _("This is larger than the limit of {limit} MB."),
        "too-deep": _("This is nested more than {limit} levels deep."),
        "too-many-values": _("This holds more than the limit of {limit} values."),
        "too-many-moves": _("This game has more than the limit of {limit} moves."),
        "cut-short": _("This file is empty or cut short."),
        "not-a-save": _("This is not a saved game of Pax Transhumanity."),
        "bad-json": _("This file is damaged: line {value} is not valid JSON."),
        "newer-format": _(
            "This game was saved in format {value} by a newer version, and this one reads up to format {limit}. "
            "Update the program to open it."
        ),
        "bad-pack": _("The game’s card pack cannot be used: {detail}"),
        "bad-toml": _("This position cannot be read: {detail}"),
    }


def _field_causes() -> dict[Reason, str]:
    return {
        "missing": _("This must be filled in."),
        "unknown-field": _("“{value}” is not a field that belongs here."),
        "not-a-table": _("A table of named fields is needed here."),
        "not-a-list": _("A list in square brackets is needed here."),
        "not-text": _("Text in quotation marks is needed here."),
        "not-a-number": _("“{value}” is not a whole number."),
        "not-true-or-false": _("This must be true or false."),
        "too-low": _("{value} is too low; the least is {limit}."),
        "too-high": _("{value} is too high; the most is {limit}."),
        "too-many": _("There are too many entries here; the most is {limit}."),
        "unknown-word": _("“{value}” is not one of: {choices}."),
        "bad-value": _("“{value}” cannot be used here."),
        "unknown-pack": _("No pack called “{value}” is installed."),
        "unknown-card": _("The pack has no card “{value}”."),
        "ambiguous-card": _("Several cards are called “{value}”. Give the card’s number."),
        "unknown-space": _("The placards have no space “{value}”."),
        "unknown-problem": _("The pack has no problem “{value}”."),
        "unknown-step": _("“{value}” is not the name of a step."),
        "not-playing": _("The colour “{value}” is not in this game, whose colours are: {choices}."),
        "no-spare-card": _("No spare card has the colour “{value}” and the heat squares needed. Name a card."),
        "malformed-move": _("“{value}” is not a move."),
        "illegal-move": _("“{value}” cannot be played. {detail}"),
    }


def _position_causes() -> dict[Reason, str]:
    return {
        "bad-options": _("A solo game has one player, and any other game two to four."),
        "pack-too-small": _("This game needs {limit} ideas, and the pack has {value}."),
        "cubes": _("This position is impossible: the cubes of “{value}” do not add up to 15."),
        "disks": _("This position is impossible: “{value}” has more than four companies."),
        "chits": _("This position is impossible: “{value}” is solved more often than it has chits."),
        "card": _("This position is impossible: card {value} is not in exactly one place."),
        "stacking": _("This position is impossible: the space “{value}” cannot hold those pieces."),
        "syndications": _("This position is impossible: one player has syndicated card {value} twice."),
        "card-out-of-place": _("This position is impossible: card {value} is in a place that it can never reach."),
        "colour-not-on-card": _("Card {value} can only show one of its colours: {choices}."),
        "too-much-heat": _("Card {value} has room for {limit} here."),
        "exoglobal-holds": _(
            "This position is impossible: the Exoglobal “{value}” can have only syndications, heat, companies "
            "and problems."
        ),
        "hidden-sphere": _(
            "This position is impossible: “{value}” needs either a Hidden Sphere, or two ideas to choose one from "
            "and a step in which to choose."
        ),
        "bad-pending": _("This position is impossible: its pending steps cannot be played out."),
    }
