"""`ptx pack`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ptx_desktop.cli.output import InputError, say, say_json, say_kept
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import ARCHIVE_SUFFIX
from ptx_desktop.storage.packs.archive import export_archive, import_archive
from ptx_desktop.storage.packs.export import export_cards
from ptx_desktop.storage.packs.fill import filled
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack, write_pack
from ptx_desktop.storage.packs.library import picture_path
from ptx_desktop.storage.packs.sheet import base_pack, import_cards
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.sheets import backup_sentence, remarks


def check(options: Namespace) -> int:
    with _listing_faults(options):
        pack = _read(options.pack)
        absent = _check_pictures(pack, options.pack) if options.pack else []
    no_picture = _("The pack has no picture “{name}”, so the emblem is shown.")
    lines = [_("The pack “{name}” is sound.").format(name=pack.name), *(no_picture.format(name=n) for n in absent)]
    return _describe(pack, options, lines, missing_pictures=absent)


def export(options: Namespace) -> int:
    with _listing_faults(options):
        pack = _read(options.pack)
    if options.out.suffix.lower() == ARCHIVE_SUFFIX:
        return _export_archive(pack, options)
    kept = export_cards(pack, options.out)
    say_kept(kept)
    lines = [_("The cards of “{name}” have been exported.").format(name=pack.name)]
    return _describe(pack, options, lines, kept=str(kept) if kept else None)


def import_sheet(options: Namespace) -> int:
    if options.sheet.suffix.lower() == ARCHIVE_SUFFIX:
        if options.fill or options.add or options.tab:
            raise InputError(_("--fill, --add and --sheet are for spreadsheets only."))
        return _import_archive(options)
    with _listing_faults(options):
        base = base_pack(options.pack, fill=options.fill)
        sheet = import_cards(options.sheet, base, add=options.add, tab=options.tab)
        backup = write_pack(sheet.pack, options.pack)
    lines = [_("The cards have been imported into “{name}”.").format(name=sheet.pack.name), *remarks(sheet)]
    if backup:
        lines.append(backup_sentence(backup))
    return _describe(
        filled(sheet.pack, bundled_pack()),
        options,
        lines,
        ignored_columns=[column.heading or column.letter for column in sheet.columns.ignored],
        ignored_rows=list(sheet.ignored_rows),
        ignored_sheets=sheet.other_tabs,
        guessed_words=list(sheet.guessed_words),
        kept=str(backup) if backup else None,
    )


def _export_archive(pack: Pack, options: Namespace) -> int:
    with _listing_faults(options):
        kept = export_archive(pack, options.pack, options.out)
    say_kept(kept)
    lines = [_("The pack “{name}” has been exported.").format(name=pack.name)]
    return _describe(pack, options, lines, kept=str(kept) if kept else None)


def _import_archive(options: Namespace) -> int:
    if options.fill or options.add or options.tab:
        raise InputError(_("--fill, --add and --sheet are for spreadsheets. A pack file is imported whole."))
    with _listing_faults(options):
        pack = import_archive(options.sheet, options.pack)
    return _describe(pack, options, [_("The pack “{name}” has been imported.").format(name=pack.name)], kept=None)


def _check_pictures(pack: Pack, folder: Path) -> list[str]:
    """The pictures that cards name and the folder lacks. Raises `StorageError` for those that cannot be drawn."""
    from ptx_desktop.app.system_libraries import missing_library_message

    paths = {card.picture: picture_path(folder, card.picture) for card in pack.cards if card.picture}
    faults: list[Fault] = []
    if any(paths.values()):
        if message := missing_library_message(window=False):
            raise InputError(message)
        from ptx_desktop.look.pictures import decode_picture

        for path in filter(None, paths.values()):
            try:
                decode_picture(path)
            except StorageError as error:
                faults += error.faults
    if faults:
        raise StorageError(*faults)
    return [name for name, path in paths.items() if path is None]


def _read(folder: Path | None) -> Pack:
    return read_pack(folder) if folder else bundled_pack()


@contextmanager
def _listing_faults(options: Namespace) -> Iterator[None]:
    """Standard error has room for one line, so a longer list of faults goes to standard output."""
    try:
        yield
    except StorageError as error:
        faults = [fault_text(fault) for fault in error.faults]
        if options.json:
            say_json({"faults": faults})
        elif len(faults) > 1:
            say("\n".join(faults))
        raise


def _describe(pack: Pack, options: Namespace, lines: list[str], **keys: object) -> int:
    """Print the lines and the pack's figures, or for a script the figures and the keys."""
    abilities = Counter(ability.kind for card in pack.cards for ability in card.abilities)
    figures = {
        "ideas": len(pack.numbers("idea")),
        "tipping_points": len(pack.numbers("tipping-point")),
        "problems": sum(problem.copies for problem in pack.problems),
        "with_ability": abilities.total(),
        "ability_kinds": len(abilities.keys() - {"text"}),
    }
    if pack.borrowed:
        keys["borrowed"] = len(pack.borrowed)
        lines.insert(
            1, _("Bundled cards that stand in for those not entered: {count}.").format(count=len(pack.borrowed))
        )
    if options.json:
        say_json({"name": pack.name, **figures, "abilities": dict(sorted(abilities.items())), "faults": [], **keys})
    else:
        line = _(
            "Ideas: {ideas}. Tipping points: {tipping_points}. Problem chits: {problems}. "
            "Cards with an ability: {with_ability}. Kinds of ability: {ability_kinds}."
        )
        say("\n".join([lines[0], line.format(**figures), *lines[1:]]))
    return 0
