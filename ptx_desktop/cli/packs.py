"""`ptx pack`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ptx_desktop.cli.output import say, say_json
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.wording.faults import fault_text
from ptx_desktop.wording.language import _


def check(options: Namespace) -> int:
    with _listing_faults(options):
        pack = _read(options.pack)
    return _describe(pack, _("The pack “{name}” is sound."), options)


def export(options: Namespace) -> int:
    from ptx_desktop.storage.packs.sheet import export_cards

    with _listing_faults(options):
        pack = _read(options.pack)
    export_cards(pack, options.out)
    return _describe(pack, _("The cards of “{name}” have been exported."), options)


def import_sheet(options: Namespace) -> int:
    from ptx_desktop.storage.packs.sheet import import_into

    with _listing_faults(options):
        pack = import_into(options.sheet, options.pack)
    return _describe(pack, _("The cards have been imported into “{name}”."), options)


def _read(folder: Path | None) -> Pack:
    from ptx_desktop.storage.packs.folder import bundled_pack, read_pack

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


def _describe(pack: Pack, headline: str, options: Namespace) -> int:
    abilities = Counter(card.ability.kind for card in pack.cards if card.ability)
    figures = {
        "ideas": len(pack.numbers("idea")),
        "tipping_points": len(pack.numbers("tipping-point")),
        "problems": sum(problem.copies for problem in pack.problems),
        "with_ability": abilities.total(),
        "ability_kinds": len(abilities.keys() - {"text"}),
    }
    if options.json:
        say_json({"name": pack.name, **figures, "abilities": dict(sorted(abilities.items())), "faults": []})
    else:
        say(headline.format(name=pack.name))
        line = _(
            "Ideas: {ideas}. Tipping points: {tipping_points}. Problem chits: {problems}. "
            "Cards with an ability: {with_ability}. Kinds of ability: {ability_kinds}."
        )
        say(line.format(**figures))
    return 0
