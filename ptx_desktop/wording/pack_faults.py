"""The faults of packs and spreadsheets as sentences.

The words that a pack is written in (field names, colours, phrases) are the same in every language.
"""

from ptx_desktop.storage.faults import Fault, PackError, Reason
from ptx_desktop.wording.language import _, ngettext


def fault_text(fault: Fault) -> str:
    """One line: where the fault is, and its cause."""
    place = _place(fault)
    return _("{place}: {cause}").format(place=place, cause=fault_cause(fault)) if place else fault_cause(fault)


def fault_cause(fault: Fault) -> str:
    """The cause alone, to show beside the field."""
    causes = _file_causes() | _field_causes() | _phrase_causes() | _component_causes() | _sheet_causes()
    cause = causes[fault.reason].format(value=fault.value, limit=fault.limit, choices=", ".join(fault.choices) or "—")
    if fault.suggestion:
        return _("{cause} Did you mean “{suggestion}”?").format(cause=cause, suggestion=fault.suggestion)
    return cause


def error_summary(error: PackError) -> str:
    """One line for a whole error: its first fault, and how many more there are."""
    first, others = fault_text(error.faults[0]), len(error.faults) - 1
    if not others:
        return first
    template = ngettext("{fault} There is {count} more fault.", "{fault} There are {count} more faults.", others)
    return template.format(fault=first, count=others)


def _place(fault: Fault) -> str:
    if fault.column:
        within = [_("row {row}, column “{column}”").format(row=fault.row, column=fault.column)]
    elif fault.row is not None:
        within = [(_("line {row}") if fault.file.endswith(".toml") else _("row {row}")).format(row=fault.row)]
    else:
        within = [_entry(fault), _("field “{field}”").format(field=fault.field) if fault.field else ""]
    return ", ".join(filter(None, [fault.file, *within]))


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
        "no-pack": _("There is no pack here. A pack is a folder with a pack.toml file in it."),
        "missing-file": _("There is no such file."),
        "unreadable": _("This cannot be read ({value})."),
        "unwritable": _("This cannot be written ({value})."),
        "too-large": _("This is larger than the limit of {limit} MB."),
        "too-deep": _("This is nested more than {limit} levels deep."),
        "not-utf8": _("This is not UTF-8 text. Save the file again with the UTF-8 encoding."),
        "bad-toml": _("This is not valid TOML ({value})."),
        "outside-folder": _("This is a link that leads out of the pack’s folder."),
        "newer-format": _(
            "This pack has format {value}, and this version reads up to format {limit}. Update the program to open it."
        ),
        "too-many-faults": _("Checking stopped after {limit} faults."),
        "not-installed": _("This is not one of your own packs. Make a copy, and change that."),
        "not-a-picture": _("This is not a PNG, JPEG, GIF, WebP or BMP picture."),
    }


def _field_causes() -> dict[Reason, str]:
    return {
        "missing": _("This must be filled in."),
        "unknown-field": _("“{value}” is not a field that belongs here."),
        "not-a-table": _("A table of named fields is needed here."),
        "not-a-list": _("A list in square brackets is needed here."),
        "not-text": _("Text in quotation marks is needed here."),
        "not-a-number": _("“{value}” is not a whole number."),
        "too-low": _("{value} is too low; the least is {limit}."),
        "too-high": _("{value} is too high; the most is {limit}."),
        "too-long": _("This is longer than the limit of {limit} characters."),
        "too-many": _("There are too many entries here; the most is {limit}."),
        "control-character": _("This contains the invisible control character {value}."),
        "repeated": _("“{value}” is used twice."),
    }


def _phrase_causes() -> dict[Reason, str]:
    return {
        "unknown-word": _("“{value}” is not one of: {choices}."),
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
        "no-header": _("No row of headings was found. It needs at least “name” and “colours”."),
        "no-cards": _("There are no cards below the headings."),
        "too-many-rows": _("There are more than {limit} cards."),
        "too-many-columns": _("There are more than {limit} columns."),
        "missing-column": _("There is no “{value}” column."),
        "unknown-column": _("“{value}” is not a known heading."),
        "repeated-column": _("“{value}” means the same as an earlier heading."),
        "stray-cell": _(
            "“{value}” is under no heading. Give the column one, or put quotation marks "
            "around a cell that contains the separator."
        ),
        "ambiguous-comma": _(
            "The comma in “{value}” could mean “or” or “and”. Write “or” in a choice and “+” between impacts."
        ),
    }
