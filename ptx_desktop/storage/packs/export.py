"""A pack's cards as a spreadsheet, one row a card."""

import csv
import io
from itertools import product
from pathlib import Path
from typing import Final

from ptx_desktop.rules.components import COLOURS, Pack
from ptx_desktop.storage.files import write_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import write_cell
from ptx_desktop.storage.packs.columns import HEADINGS
from ptx_desktop.storage.packs.fill import without_borrowed
from ptx_desktop.storage.packs.phrases import PackNames, abilities, ability_phrase, impact_phrases
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.packs.words import CARD_KIND, spaced

WORKBOOK_SUFFIX: Final = ".xlsx"


def export_cards(pack: Pack, path: Path) -> Path | None:
    """Write a workbook or CSV, as the suffix says. Returns where the file that was there now is, if it differed."""
    headings = [spellings[0] for spellings in HEADINGS.values()]
    cards = ({"kind": "idea"} | card for card in pack_to_data(without_borrowed(pack))["card"])
    rows = [[write_cell(field, card[field]) if field in card else "" for field in HEADINGS] for card in cards]
    if path.suffix.lower() == WORKBOOK_SUFFIX:
        from ptx_desktop.storage.packs.workbook import workbook_bytes

        content = workbook_bytes(headings, [list(map(_unguarded, row)) for row in rows], _phrases(pack))
    else:
        text = io.StringIO(newline="")
        csv.writer(text).writerows([headings, *rows])
        content = text.getvalue().encode("utf-8-sig")  # Excel needs the byte-order mark to read it as UTF-8
    return write_bytes(path, content, keep_old=True)


def _unguarded(cell: str) -> str:
    """A workbook marks text as such, so only text that itself starts with an apostrophe needs another."""
    return cell if cell.startswith("''") else cell.removeprefix("'")


def _phrases(pack: Pack) -> dict[str, list[str]]:
    counts = [str(count) for count in range(limits.HEAT + 1)]
    phrases = {
        "kind": list(map(spaced, CARD_KIND.synonyms)),
        "colours": ["/".join(pair) for pair in product(COLOURS, repeat=2)],
        "surge": list(map(str, COLOURS)),
        "white_heat": counts,
        "black_heat": counts,
        "impacts": impact_phrases(PackNames.of(pack)),
        "ability": list(map(ability_phrase, abilities())),
    }
    return {HEADINGS[field][0]: choices for field, choices in phrases.items()}
