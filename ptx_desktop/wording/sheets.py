"""What an import passed over, and what an import or export set aside."""

from pathlib import Path

from ptx_desktop.storage.packs.columns import IgnoredColumn
from ptx_desktop.storage.packs.sheet import ImportedSheet
from ptx_desktop.wording.faults import with_suggestion
from ptx_desktop.wording.language import _


def ignored_lines(sheet: ImportedSheet) -> list[str]:
    """A sentence for each column and row that is no part of the cards."""
    no_card = _("Row {row}, “{text}”, was ignored: it is not a card with colours.")
    rows = [no_card.format(row=row, text=text) for row, text in sheet.ignored_rows.items()]
    return [*map(_ignored_column, sheet.ignored_columns), *rows]


def _ignored_column(column: IgnoredColumn) -> str:
    if not column.heading:
        return _("Column {letter} was ignored: it has no heading.").format(letter=column.letter)
    text = _("Column {letter}, “{heading}”, was ignored.").format(letter=column.letter, heading=column.heading)
    return with_suggestion(text, column.suggestion)


def backup_sentence(backup: Path) -> str:
    return _("The files that were replaced are in {folder}.").format(folder=backup)
