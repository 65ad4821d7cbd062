"""What an import passed over, and what an import or export set aside."""

from pathlib import Path

from ptx_desktop.storage.faults import shown
from ptx_desktop.storage.packs.columns import IgnoredColumn
from ptx_desktop.storage.packs.sheet import Reading
from ptx_desktop.wording.faults import with_suggestion
from ptx_desktop.wording.language import _


def field_names() -> dict[str, str]:
    """What a column can mean."""
    return {
        "number": _("Number"),
        "name": _("Name"),
        "kind": _("Kind"),
        "colours": _("Colours"),
        "surge": _("Surge"),
        "white_heat": _("White heat"),
        "black_heat": _("Black heat"),
        "impacts": _("Impacts"),
        "ability": _("Ability"),
        "story": _("Story"),
        "emblem": _("Emblem"),
        "picture": _("Picture"),
    }


def remarks(sheet: Reading) -> list[str]:
    """A sentence for a guessed encoding, and for each sheet, column and row that is no part of the cards."""
    guess = _("The file is not UTF-8, so its accents were guessed: {words}. If wrong, save it as .xlsx or CSV UTF-8.")
    no_card = _("Row {row}, “{text}”, was ignored: it is not a card with colours.")
    return [
        *([guess.format(words=", ".join(sheet.guessed_words))] if sheet.guessed_words else []),
        *(_("The sheet “{name}” was ignored.").format(name=shown(name)) for name in sheet.other_tabs),
        *map(_ignored_column, sheet.columns.ignored),
        *(no_card.format(row=row, text=text) for row, text in sheet.ignored_rows.items()),
    ]


def _ignored_column(column: IgnoredColumn) -> str:
    if not column.heading:
        return _("Column {letter} was ignored: it has no heading.").format(letter=column.letter)
    text = _("Column {letter}, “{heading}”, was ignored.").format(letter=column.letter, heading=column.heading)
    return with_suggestion(text, column.suggestion)


def backup_sentence(backup: Path) -> str:
    return _("The files that were replaced are in {folder}.").format(folder=backup)
