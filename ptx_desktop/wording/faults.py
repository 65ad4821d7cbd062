"""What is wrong with a file, as sentences.

The words that packs and positions are written in (field names, colours, phrases) are the same in every language.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError
from ptx_desktop.wording.language import N_, _, ngettext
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
    return with_suggestion(cause, fault.suggestion)


def with_suggestion(cause: str, suggestion: str) -> str:
    return _("{cause} Did you mean “{suggestion}”?").format(cause=cause, suggestion=suggestion) if suggestion else cause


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
    return _(_CAUSES[fault.reason])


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


_CAUSES: Final[dict[FaultReason, str]] = {
    # Files
    "missing-file": N_("There is no such file."),
    "not-a-file": N_("This is a folder or a device, not a file."),
    "unreadable": N_("This cannot be read ({value})."),
    "unwritable": N_("This cannot be written ({value})."),
    "too-large": N_("This is larger than the limit of {limit} MB."),
    "too-deep": N_("This is nested more than {limit} levels deep."),
    "too-many-values": N_("This holds more than the limit of {limit} values."),
    "cut-short": N_("This file is empty or cut short."),
    "not-utf8": N_("This is not UTF-8 text. Save the file again with the UTF-8 encoding."),
    "bad-json": N_("This file is damaged: line {value} is not valid JSON."),
    "bad-toml": N_("This is not valid TOML ({value})."),
    "newer-format": N_(
        "This has format {value}, from a newer version, and this one reads up to format {limit}. "
        "Update the program to open it."
    ),
    "too-many-faults": N_("Checking stopped after {limit} faults."),
    # The shape of a field
    "missing": N_("This must be filled in."),
    "unknown-field": N_("“{value}” is not a field that belongs here."),
    "not-a-table": N_("A table of named fields is needed here."),
    "not-a-list": N_("A list in square brackets is needed here."),
    "not-text": N_("Text in quotation marks is needed here."),
    "not-a-number": N_("“{value}” is not a whole number."),
    "not-true-or-false": N_("This must be true or false."),
    "too-low": N_("{value} is too low; the least is {limit}."),
    "too-high": N_("{value} is too high; the most is {limit}."),
    "too-long": N_("This is longer than the limit of {limit} characters."),
    "too-many": N_("There are too many entries here; the most is {limit}."),
    "unknown-word": N_("“{value}” is not one of: {choices}."),
    "bad-value": N_("“{value}” cannot be used here."),
    "control-character": N_("This contains the invisible control character {value}."),
    "repeated": N_("“{value}” is used twice."),
    # A pack's folder
    "no-pack": N_("There is no pack here. A pack is a folder with a pack.toml file in it."),
    "outside-folder": N_("This is a link that leads out of the pack’s folder."),
    "not-installed": N_("This is not one of your own packs. Make a copy, and change that."),
    "not-a-picture": N_("This is not a PNG, JPEG, GIF, WebP or BMP picture."),
    "damaged-picture": N_("This picture is damaged, and cannot be drawn."),
    "too-many-pixels": N_("This picture has more than the limit of {limit} megapixels. Save a smaller copy."),
    # A pack as one file
    "damaged-archive": N_("This is not a pack file, or it is damaged or cut short."),
    "no-pack-in-archive": N_("This zip holds no pack: it has no pack.toml at its top."),
    "archive-too-large": N_("Unpacked, this is larger than the limit of {limit} MB."),
    "too-many-entries": N_("This holds more than the limit of {limit} files."),
    "entry-too-large": N_("Unpacked, “{value}” is larger than the limit of {limit} MB."),
    "entry-outside": N_("“{value}” names a path outside the pack."),
    "entry-is-link": N_("“{value}” is a link or a device, not a file."),
    "entry-twice": N_("“{value}” is there twice, or differs from another name only by letter case."),
    "entry-unreadable": N_("“{value}” has a password, or is packed by a method other than Deflate."),
    "folder-in-use": N_("This folder is not empty, and has been left as it is. Name a new folder."),
    # A pack's phrases
    "unknown-icon": N_("There is no icon called “{value}”."),
    "unknown-impact": N_("“{value}” is neither an impact nor one of this pack’s problems."),
    "incomplete-company": N_("“{value}” needs one type of work and one sphere, as in “maker company in space”."),
    "incomplete-exchange": N_("“{value}” needs one sphere, as in “nuclear exchange in space”."),
    "unknown-barrier": N_("This company cannot be brash on “{value}”. Its barriers are: {choices}."),
    "too-many-options": N_("“{value}” is a choice of more than {limit} options."),
    "too-many-abilities": N_("“{value}” is more than {limit} abilities."),
    "unknown-ability": N_(
        "“{value}” is not a known ability. To apply it by hand, press “Own words” on the card’s form, "
        "or start with “text:”."
    ),
    "ability-parameters": N_("“{value}” does not fit this ability, which is written like “{choices}”."),
    "bad-file-name": N_("“{value}” must be the plain name of a file in the pack’s pictures folder."),
    "bad-language": N_("“{value}” is not a language code such as es or pt_BR."),
    # A pack's components
    "cube-total": N_("Capital, wealth and debt add up to {value}, and must add up to {limit}."),
    "missing-board": N_("There is no finance board of the colour “{value}”."),
    "reserved-name": N_(
        "“{value}” cannot be a name. A name needs a letter or digit, cannot contain the word “or”, "
        "and cannot be a sphere, an impact or “unemployment”."
    ),
    "crowded-tier": N_("This tier is full; it has room for {limit} spaces."),
    "arrow-side": N_("A space on the {value} side can only have {value} arrows."),
    "arrow-target": N_("An arrow from here cannot lead to “{value}”, only to: {choices}."),
    "no-thinker-arrow": N_("The sphere “{value}” needs at least one thinker arrow."),
    "no-maker-arrow": N_("The sphere “{value}” needs at least one maker arrow."),
    "two-colours": N_("This card needs two colours, left then right. They may be the same."),
    "too-much-heat": N_("This card has {value} heat squares, and has room for {limit}."),
    "idea-ends-game": N_("An idea cannot have “game end”. Remove it, or change the card’s kind."),
    "game-end-last": N_("This card must have “game end” once, as its last impact."),
    "not-on-plurality": N_(
        "The plurality card has only nuclear exchanges and “game end”, with no choice, colours, surge or ability."
    ),
    "plurality-count": N_("A pack needs exactly one plurality card, and this one has {value}."),
    "tipping-point-count": N_("A pack needs exactly {limit} tipping points, and this one has {value}."),
    # Spreadsheets
    "not-a-sheet": N_("This is damaged, locked with a password, or another kind of file. Save it as .xlsx or CSV."),
    "unpacks-too-large": N_("Unpacked, this workbook is larger than the limit of {limit} MB."),
    "too-many-sheets": N_("There are more than {limit} sheets."),
    "date-cell": N_("The spreadsheet made this cell a date or time, “{value}”. Type it again as text."),
    "formula-error": N_("This cell holds the error “{value}”."),
    "formula-without-value": N_("This formula has no result yet. Save the workbook in a spreadsheet program."),
    "bad-quotes": N_("A cell that starts with a quotation mark does not end with one."),
    "no-header": N_("None of the first {limit} rows has headings. They must include “name” and “colours”."),
    "no-cards": N_("There are no cards below the headings."),
    "too-many-rows": N_("There are more than {limit} rows."),
    "too-many-cards": N_("There are more than {limit} cards."),
    "too-many-columns": N_("There are more than {limit} columns."),
    "missing-column": N_("There is no “{value}” column."),
    "unknown-column": N_("“{value}” is not a known heading."),
    "stray-cell": N_(
        "This cell lies beyond the last heading. Give the column one, or put quotation marks "
        "around a cell that contains the separator."
    ),
    "ambiguous-comma": N_(
        "The comma in “{value}” could mean “or” or “and”. Write “or” in a choice and “+” between impacts."
    ),
    # Saves
    "not-a-save": N_("This is not a saved game of Pax Transhumanity."),
    "too-many-moves": N_("This game has more than the limit of {limit} moves."),
    "bad-pack": N_("The game’s card pack cannot be used: {detail}"),
    "unknown-pack": N_("No pack called “{value}” is installed."),
    "unknown-card": N_("The pack has no card “{value}”."),
    "ambiguous-card": N_("Several cards are called “{value}”. Give the card’s number."),
    "unknown-space": N_("The placards have no space “{value}”."),
    "unknown-problem": N_("The pack has no problem “{value}”."),
    "unknown-step": N_("“{value}” is not the name of a step."),
    "not-playing": N_("The colour “{value}” is not in this game, whose colours are: {choices}."),
    "no-spare-card": N_("No spare card has the colour “{value}” and the heat squares needed. Name a card."),
    "malformed-move": N_("“{value}” is not a move."),
    "illegal-move": N_("“{value}” cannot be played. {detail}"),
    # Challenges
    "bad-condition": N_(
        "“{value}” is not a condition. Write one such as “win by singularity”, “at most 5 rounds”, "
        "“at least 6 points”, “no hires”, “solve Slums”, “commercialize Skyhook” or “end in assembly”."
    ),
    "star-count": N_("The goal earns the first star, so exactly two conditions are needed here, for the other two."),
    "long-goal": N_("A goal has one way to win, and at most {limit} conditions besides."),
    "out-of-reach": N_("“{value}” is missed before the first move."),
    "one-challenger": N_("A challenge is for one person. Give every other player a “bot”, or set “solo”."),
    "challenge-over": N_("A challenge cannot begin from a game that is over."),
    # Impossible positions
    "bad-options": N_("A solo game has one player, a team two, and any other game two to four."),
    "bad-ladder": N_("The ladder’s levels 1 to 5 need “solo” to be hard, and level -1 needs it to be easy."),
    "bad-colours": N_("“colours” takes a different colour for each of two to four players."),
    "no-exoglobals": N_("A team and rule changes need the Exoglobals: set “solo” to easy or hard."),
    "pack-too-small": N_("This game needs {limit} ideas, and the pack has {value}."),
    "cubes": N_("This position is impossible: the cubes of “{value}” do not add up to 15."),
    "disks": N_("This position is impossible: “{value}” has more than four companies."),
    "chits": N_("This position is impossible: “{value}” is solved more often than it has chits."),
    "card": N_("This position is impossible: card {value} is not in exactly one place."),
    "stacking": N_("This position is impossible: the space “{value}” cannot hold those pieces."),
    "syndications": N_("This position is impossible: one player has syndicated card {value} twice."),
    "card-out-of-place": N_("This position is impossible: card {value} is in a place that it can never reach."),
    "colour-not-on-card": N_("Card {value} can only show one of its colours: {choices}."),
    "heat-without-square": N_("Card {value} has room for {limit} here."),
    "exoglobal-holds": N_(
        "This position is impossible: the Exoglobal “{value}” can have only syndications, heat, companies and problems."
    ),
    "hidden-sphere": N_(
        "This position is impossible: “{value}” needs either a Hidden Sphere, or two ideas to choose one from "
        "and a step in which to choose."
    ),
    "bad-pending": N_("This position is impossible: its pending steps cannot be played out."),
}
