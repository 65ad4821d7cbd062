"""How large a pack may be. docs/packs.md states the same figures."""

from typing import Final

from ptx_desktop.storage.files import MEGABYTE

TEXT_BYTES: Final = 2 * MEGABYTE  # of a CSV file
WORKBOOK_BYTES: Final = 5 * MEGABYTE
UNPACKED_WORKBOOK_BYTES: Final = 10 * MEGABYTE
PICTURE_BYTES: Final = 20 * MEGABYTE
JPEG_MEGAPIXELS: Final = 250
PICTURE_MEGAPIXELS: Final = 64  # of the other kinds, which are decoded whole
ARCHIVE_BYTES: Final = 200 * MEGABYTE  # of a pack as one file, both packed and unpacked
ARCHIVE_ENTRIES: Final = 1100
FAULTS: Final = 1000

CARDS: Final = 1000
CARD_NUMBER: Final = 9999
PROBLEMS: Final = 100
COPIES: Final = 20
SPACES_IN_TIER: Final = 5
HEAT: Final = 4
IMPACTS: Final = 8
OPTIONS: Final = 3
EMBLEM_ICONS: Final = 2
AMOUNT: Final = 9
LANGUAGES: Final = 30
TRANSLATED_TEXTS: Final = 10_000

NAME_LENGTH: Final = 100
TEXT_LENGTH: Final = 1000
SHEET_COLUMNS: Final = 100
SHEET_ROWS: Final = 5000  # that are not blank
HEADER_ROW: Final = 100
ABILITIES: Final = 4  # on one card
WORKBOOK_SHEETS: Final = 20
WORKBOOK_CELLS: Final = 1_100_000  # of a sheet, with the empty cells and rows before its last
