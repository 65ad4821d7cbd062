"""What is wrong with a file, as sentences.

The words that packs and positions are written in (field names, colours, phrases) are the same in every language.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from ptx_desktop.storage.faults import Fault, Reason, StorageError
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import seat_names
from ptx_desktop.wording.refusals import refusal_text

_UNPRINTABLE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def error_summary(error: StorageError | OSError) -> str:
    """One line for a whole error: its first fault, and how many more there are."""
    if isinstance(error, OSError):
        return _line(str(error.filename or ""), _("This did not work ({value}).").format(value=error.strerror or error))
    return _summary(error.faults)


def fault_text(fault: Fault) -> str:
    """One line: where the fault is, and its cause."""
    return _line(_place(fault), fault_cause(fault))


def fault_cause(fault: Fault) -> str:
    """The cause alone, to show beside the field."""
    choices = ", ".join(fault.choices) or "—"
    cause = _template(fault).format(value=fault.value, limit=fault.limit, choices=choices, detail=_detail(fault))
    if fault.suggestion:
        return _("{cause} Did you mean “{suggestion}”?").format(cause=cause, suggestion=fault.suggestion)
    return cause


def kept_text(kept: Path) -> str:
    """Where a file went that was in the way of a new one."""
    return _line("", _("The file that was there has been kept as {file}.").format(file=kept))


def _summary(faults: Sequence[Fault]) -> str:
    first, others = fault_text(faults[0]), len(faults) - 1
    if not others:
        return first
    template = ngettext("{fault} There is {count} more fault.", "{fault} There are {count} more faults.", others)
    return template.format(fault=first, count=others)


def _line(place: str, cause: str) -> str:
    line = _("{place}: {cause}").format(place=place, cause=cause) if place else cause
    return _UNPRINTABLE.sub("�", line)


def _template(fault: Fault) -> str:
    if fault.reason == "malformed-move" and fault.choices:
        return _("“{value}” is not a move. Write it as “{choices}”.")
    of_packs = _folder_causes() | _phrase_causes() | _component_causes() | _sheet_causes()
    return (_file_causes() | _field_causes() | of_packs | _save_causes() | _position_causes())[fault.reason]


def _detail(fault: Fault) -> str:
    if fault.refused:
        refusal, move, match = fault.refused
        return refusal_text(refusal, match.state, move, seat_names(match))
    return _summary(fault.causes) if fault.causes else ""


def _place(fault: Fault) -> str:
    if fault.column:
        cell = _("rows {row}, column “{column}”") if fault.more_rows else _("row {row}, column “{column}”")
        within = [cell.format(row=_ranges([fault.row or 0, *fault.more_rows]), column=fault.column)]
    elif fault.row is not None:
        within = [
            (_("line {row}") if fault.reason in ("bad-toml", "not-utf8") else _("row {row}")).format(row=fault.row)
        ]
    else:
        within = [_entry(fault), _("field “{field}”").format(field=fault.field) if fault.field else ""]
    return ", ".join(filter(None, [fault.file, *within]))


def _ranges(rows: list[int]) -> str:
    """Rising numbers, as in "2–4, 7"."""
    runs: list[list[int]] = []
    for row in rows:
        if runs and runs[-1][-1] == row - 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _entry(fault: Fault) -> str:
    if fault.table == "translations":
        return _("translation “{name}”").format(name=fault.label)
    if fault.table is None or fault.entry is None:
        return ""
    named, unnamed = {
        "board": (_("board “{name}”"), _("entry {position} of the boards")),
        "problem": (_("problem “{name}”"), _("entry {position} of the problems")),
        "space": (_("space “{name}”"), _("entry {position} of the spaces")),
        "card": (_("card “{name}”"), _("entry {position} of the cards")),
    }[fault.table]
    return (named if fault.label else unnamed).format(name=fault.label, position=fault.entry + 1)


def _file_causes() -> dict[Reason, str]:
    return {
        "missing-file": _("There is no such file."),
        "not-a-file": _("This is a folder or a device, not a file."),
        "unreadable": _("This cannot be read ({value})."),
        "unwritable": _("This cannot be written ({value})."),
        "too-large": _("This is larger than the limit of {limit} MB."),
        "too-deep": _("This is nested more than {limit} levels deep."),
        "too-many-values": _("This holds more than the limit of {limit} values."),
        "cut-short": _("This file is empty or cut short."),
        "not-utf8": _("This is not UTF-8 text. Save the file again with the UTF-8 encoding."),
        "bad-json": _("This file is damaged: line {value} is not valid JSON."),
        "bad-toml": _("This is not valid TOML ({value})."),
        "newer-format": _(
            "This has format {value}, from a newer version, and this one reads up to format {limit}. "
            "Update the program to open it."
        ),
        "too-many-faults": _("Checking stopped after {limit} faults."),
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
        "too-long": _("This is longer than the limit of {limit} characters."),
        "too-many": _("There are too many entries here; the most is {limit}."),
        "unknown-word": _("“{value}” is not one of: {choices}."),
        "bad-value": _("“{value}” cannot be used here."),
        "control-character": _("This contains the invisible control character {value}."),
        "repeated": _("“{value}” is used twice."),
    }


def _folder_causes() -> dict[Reason, str]:
    return {
        "no-pack": _("There is no pack here. A pack is a folder with a pack.toml file in it."),
        "outside-folder": _("This is a link that leads out of the pack’s folder."),
        "not-installed": _("This is not one of your own packs. Make a copy, and change that."),
        "not-a-picture": _("This is not a PNG, JPEG, GIF, WebP or BMP picture."),
        "damaged-picture": _("This picture is damaged, and cannot be drawn."),
        "too-many-pixels": _("This picture has more than the limit of {limit} megapixels. Save a smaller copy."),
    }


def _phrase_causes() -> dict[Reason, str]:
    return {
        "unknown-icon": _("There is no icon called “{value}”."),
        "unknown-impact": _("“{value}” is neither an impact nor one of this pack’s problems."),
        "incomplete-company": _("“{value}” needs one type of work and one sphere, as in “maker company in space”."),
        "incomplete-exchange": _("“{value}” needs one sphere, as in “nuclear exchange in space”."),
        "unknown-barrier": _("This company cannot be brash on “{value}”. Its barriers are: {choices}."),
        "too-many-options": _("“{value}” is a choice of more than {limit} options."),
        "unknown-ability": _(
            "“{value}” is not a known ability. Start with “text:” for one that is shown but not enforced."
        ),
        "ability-parameters": _("“{value}” does not fit this ability, which is written like “{choices}”."),
        "bad-file-name": _("“{value}” must be the plain name of a file in the pack’s pictures folder."),
        "bad-language": _("“{value}” is not a language code such as es or pt_BR."),
    }


def _component_causes() -> dict[Reason, str]:
    return {
        "cube-total": _("Capital, wealth and debt add up to {value}, and must add up to {limit}."),
        "missing-board": _("There is no finance board of the colour “{value}”."),
        "reserved-name": _(
            "“{value}” cannot be a name. A name needs a letter or digit, cannot contain the word “or”, "
            "and cannot be a sphere, an impact or “unemployment”."
        ),
        "crowded-tier": _("This tier is full; it has room for {limit} spaces."),
        "arrow-side": _("A space on the {value} side can only have {value} arrows."),
        "arrow-target": _("An arrow from here cannot lead to “{value}”, only to: {choices}."),
        "no-thinker-arrow": _("The sphere “{value}” needs at least one thinker arrow."),
        "no-maker-arrow": _("The sphere “{value}” needs at least one maker arrow."),
        "two-colours": _("This card needs two colours, left then right. They may be the same."),
        "too-much-heat": _("This card has {value} heat squares, and has room for {limit}."),
        "idea-ends-game": _("An idea cannot have “game end”. Remove it, or change the card’s kind."),
        "game-end-last": _("This card must have “game end” once, as its last impact."),
        "not-on-plurality": _(
            "The plurality card has only nuclear exchanges and “game end”, with no choice, colours, surge or ability."
        ),
        "plurality-count": _("A pack needs exactly one plurality card, and this one has {value}."),
        "tipping-point-count": _("A pack needs exactly {limit} tipping points, and this one has {value}."),
    }


def _sheet_causes() -> dict[Reason, str]:
    return {
        "not-a-sheet": _("This is not a text file. In your spreadsheet program, save the sheet as CSV."),
        "bad-quotes": _("A cell that starts with a quotation mark does not end with one."),
        "no-header": _("None of the first {limit} rows has headings. They must include “name” and “colours”."),
        "no-cards": _("There are no cards below the headings."),
        "too-many-rows": _("There are more than {limit} rows."),
        "too-many-cards": _("There are more than {limit} cards."),
        "too-many-columns": _("There are more than {limit} columns."),
        "missing-column": _("There is no “{value}” column."),
        "unknown-column": _("“{value}” is not a known heading."),
        "repeated-column": _("“{value}” means the same as an earlier heading."),
        "stray-cell": _(
            "This cell lies beyond the last heading. Give the column one, or put quotation marks "
            "around a cell that contains the separator."
        ),
        "ambiguous-comma": _(
            "The comma in “{value}” could mean “or” or “and”. Write “or” in a choice and “+” between impacts."
        ),
    }


def _save_causes() -> dict[Reason, str]:
    return {
        "not-a-save": _("This is not a saved game of Pax Transhumanity."),
        "too-many-moves": _("This game has more than the limit of {limit} moves."),
        "bad-pack": _("The game’s card pack cannot be used: {detail}"),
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
        "heat-without-square": _("Card {value} has room for {limit} here."),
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
