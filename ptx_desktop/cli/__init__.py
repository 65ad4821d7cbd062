"""The `ptx` command. Only the module of the form that runs is loaded, so none waits for another's imports."""

import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from ptx_desktop.cli.arguments import parse
from ptx_desktop.cli.output import complain, prepare_streams

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from ptx_desktop.jobs import child

        if sys.argv[1:] == [child.FLAG]:
            child.main()
    prepare_streams()
    try:
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
        status: int = resolve_name(f"{__name__}.{options.run}")(options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from ptx_desktop.cli.errors import error_text

        complain(error_text(error))
        return BAD_INPUT
    return status
