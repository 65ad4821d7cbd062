"""`ptx` without a command. Nothing heavy is imported here, since the start screen would wait for it."""

from argparse import Namespace

from ptx_desktop.cli.output import say


def version(_options: Namespace) -> int:
    from importlib import metadata

    say(f"ptx {metadata.version('ptx-desktop')}")
    return 0


def open_app(options: Namespace) -> int:
    """A file that is there but damaged is the window's to explain, since it may have been opened by a click."""
    if options.save and not options.save.is_file():
        from ptx_desktop.storage.saves.file import load_match

        load_match(options.save)  # raises, with the reason
    from ptx_desktop.app.main import run

    return run(options.save)
