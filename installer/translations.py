"""Merges the program's texts into each language's catalogue, and compiles it: `python -m installer.translations`."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from installer.launch import ROOT
from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.teaching.lessons import translatable_texts
from ptx_desktop.teaching.puzzles.catalogue import catalogue as puzzles
from ptx_desktop.wording.language import DOMAIN, LANGUAGES, LOCALES

TRANSLATED: Final = [code for code in LANGUAGES if code != "en"]
# Babel fills these with made-up addresses and dates.
_UNUSED_HEADERS: Final = re.compile(
    rb'^"(Project-Id|Report-Msgid|POT?-|Last-Translator|Language-Team|Generated).*\n', re.M
)
# What argparse says by itself, and looks up in the same catalogue.
_ARGPARSE: Final = (
    "usage: ",
    "options",
    "positional arguments",
    "show this help message and exit",
    "argument %(argument_name)s: %(message)s",
    "the following arguments are required: %s",
    "unrecognized arguments: %s",
    "expected one argument",
    "invalid %(type)s value: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "ambiguous option: %(option)s could match %(matches)s",
)


def texts() -> Iterator[Message]:
    """Every text that goes through the catalogue, in the order of the source."""
    for _file, _line, text, _comments, context in extract_from_dir(ROOT / "ptx_desktop"):
        yield Message(text, context=context)
    yield from (Message(level.capitalize(), context="computer player") for level in LEVELS)
    yield from map(Message, (*translatable_texts(), *(puzzle.title for puzzle in puzzles()), *_ARGPARSE))


def catalogue_path(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read_catalogue(code: str) -> Catalog:
    if not catalogue_path(code).exists():
        return Catalog(code, DOMAIN, header_comment="", fuzzy=False)
    with catalogue_path(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """The same catalogue always gives the same bytes."""
    catalogue.creation_date = datetime(2000, 1, 1, tzinfo=UTC)
    content = BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def untranslated(catalogue: Catalog) -> list[Message]:
    def has_gap(message: Message) -> bool:
        return not message.string or not all(message.string)

    return [message for message in catalogue if message.id and (message.fuzzy or has_gap(message))]


def main() -> None:
    template = Catalog()
    for message in texts():
        template[message.id] = message
    for code in TRANSLATED:
        catalogue, path = read_catalogue(code), catalogue_path(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        content = BytesIO()
        write_po(content, catalogue, width=120, no_location=True, ignore_obsolete=True)
        path.write_bytes(_UNUSED_HEADERS.sub(b"", content.getvalue()).lstrip())
        path.with_suffix(".mo").write_bytes(compiled(read_catalogue(code)))
        missing = untranslated(catalogue)
        print(f"{path.relative_to(ROOT)}: {len(catalogue)} texts, {len(missing)} to translate")
        for message in missing:
            print(f"  {message.id!r}")


if __name__ == "__main__":
    main()
