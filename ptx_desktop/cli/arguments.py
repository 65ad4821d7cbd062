"""The command line's grammar. docs/command-line.md describes it."""

import gettext
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from difflib import get_close_matches
from pathlib import Path
from typing import Final, NoReturn

from ptx_desktop.cli.language import terminal_language
from ptx_desktop.cli.output import InputError, say
from ptx_desktop.rules.changes import CHANGES, MOST
from ptx_desktop.wording.language import DOMAIN, LANGUAGES, LOCALES, _, language, use_language

COMMANDS: Final = ("new", "simulate", "show", "move", "picture", "hint", "review", "pack")
SIDES: Final = range(200, 8193)  # of a picture, in pixels


class _Parser(ArgumentParser):
    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        raise InputError(_("{message} (see “{command} --help”)").format(message=message, command=self.prog))


def parse(arguments: list[str]) -> Namespace:
    """The options, with `run` naming the module and function that carry them out. Sets the language too."""
    use_language(terminal_language())
    gettext.bindtextdomain(DOMAIN, LOCALES)
    gettext.textdomain("messages" if language() == "en" else DOMAIN)  # for argparse's own words
    if not arguments:  # the start screen need not wait for a parser
        return Namespace(run="start:open_app", save=None)
    first = arguments[0]
    if first in (*COMMANDS, "-h", "--help"):
        options = _commands().parse_args(arguments)
        use_language(options.lang or language())
        return options
    if first == "--version":
        return Namespace(run="start:version")
    is_plain_word = re.fullmatch(r"[^\W\d]+", first)
    if is_plain_word and not Path(first).exists():
        raise InputError(_unknown_command(first))
    parser = _Parser(prog="ptx", add_help=False)
    parser.add_argument("save", type=Path, nargs="?")
    parser.set_defaults(run="start:open_app")
    return parser.parse_args(arguments)


def _unknown_command(word: str) -> str:
    if guesses := get_close_matches(word.lower(), COMMANDS, n=1):
        cause = _("“{word}” is neither a command nor a file. Did you mean “{guess}”?")
        return cause.format(word=word, guess=guesses[0])
    cause = _("“{word}” is neither a command nor a file. The commands are: {commands}.")
    return cause.format(word=word, commands=", ".join(COMMANDS))


def _commands() -> ArgumentParser:
    parser = _Parser(
        prog="ptx",
        usage="ptx [SAVE]\n       ptx COMMAND ...",
        description=_("Pax Transhumanity. Without a command, opens the app, with SAVE if one is given."),
    )
    parser.add_argument("--version", action="store_true", help=_("print the version"))
    commands = parser.add_subparsers(prog="ptx", metavar="COMMAND", required=True)
    common = _Parser(add_help=False)
    common.add_argument("--json", action="store_true", help=_("print one JSON object"))
    common.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=_("the language, by default the system’s"))
    game = _Parser(add_help=False, parents=[common])
    game.add_argument("save", type=Path, metavar="SAVE", help=_("a saved game or a hand-written position"))

    _new(commands.add_parser("new", parents=[common], help=_("deal a game and save it")))
    _simulate(commands.add_parser("simulate", parents=[common], help=_("play games between bots")))

    show = commands.add_parser("show", parents=[game], help=_("print a game's position, log and result"))
    show.add_argument("--seat", type=int, metavar="N", help=_("add what this seat knows; seats count from 0"))
    show.set_defaults(run="games:show")

    move = commands.add_parser("move", parents=[game], help=_("play moves given as text"))
    move.add_argument("moves", nargs="+", metavar="MOVE", help=_("a move in quotation marks, as in “hire bioethics”"))
    move.add_argument("--out", type=Path, required=True, metavar="SAVE", help=_("where to save the game"))
    move.set_defaults(run="games:move")

    picture = commands.add_parser("picture", parents=[game], help=_("draw the table"))
    picture.add_argument("out", type=Path, metavar="OUT.png")
    picture.add_argument("--size", type=_size, default="1920x1080", metavar="WxH", help=_("by default 1920x1080"))
    picture.set_defaults(run="games:picture")

    advise = commands.add_parser("hint", parents=[game], help=_("suggest an action for the seat that must decide"))
    advise.set_defaults(run="hint:run")

    commands.add_parser("review", parents=[game], help=_("grade a game's moves")).set_defaults(run="review:run")

    _pack(commands.add_parser("pack", help=_("check, export or import a card pack")), common)
    return parser


def _new(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="SAVE", help=_("where to save the game"))
    add("--seats", type=_seats, metavar="A,B[,C,D]", help=_("“person” or a bot's level for each seat (default people)"))
    add("--seed", type=int, metavar="S", help=_("the same seed gives the same deal (default random)"))
    _variant(parser)
    parser.set_defaults(run="new:run")


def _variant(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--solo", type=str.lower, choices=("easy", "hard"), help=_("one seat against the Exoglobals"))
    add("--beginner", action="store_true", help=_("play the beginner game"))
    add("--edition", type=str.lower, choices=("june", "february"), default="june", help=_("the rulebook's edition"))
    add("--pack", type=Path, metavar="DIR", help=_("a card pack other than the bundled one"))
    add("--team", action="store_true", help=_("with --solo: two seats as a team (house rule)"))
    add("--ladder", type=int, default=0, metavar="N", help=_("1 to 5 above Hard, or -1 below Easy (house rules)"))
    changes = _("a house rule, which may be repeated: {changes}").format(changes=", ".join(CHANGES).replace("_", "-"))
    add("--change", type=_change, action="append", default=[], metavar="NAME[=N]", help=changes)


def _simulate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seats", type=_seats, required=True, metavar="A,B[,C,D]", help=_("a bot's level for each seat"))
    add("--games", type=int, default=1, metavar="N", help=_("how many games to play (default 1)"))
    add("--seed", type=int, default=0, metavar="S", help=_("the same seed plays the same games (default 0)"))
    _variant(parser)
    add("--rotate", action="store_true", help=_("the bots take the colours in turn"))
    add("--check", action="store_true", help=_("verify the invariants after each move"))
    add("--jobs", type=int, default=1, metavar="N", help=_("how many processes to use (default 1)"))
    add("--rounds", type=int, metavar="N", help=_("stop each game after this many rounds"))
    add("--save-dir", type=Path, metavar="DIR", help=_("save every game in this folder"))
    parser.set_defaults(run="simulate:run")


def _pack(parser: ArgumentParser, common: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="check|export|import", required=True)
    check = commands.add_parser("check", parents=[common], help=_("check a pack"))
    check.add_argument("pack", type=Path, nargs="?", metavar="DIR", help=_("by default the bundled pack"))
    check.set_defaults(run="packs:check")
    export = commands.add_parser(
        "export", parents=[common], help=_("write a pack's cards as a spreadsheet, or all of it as a .ptxpack")
    )
    export.add_argument("out", type=Path, metavar="OUT.csv")
    export.add_argument("--pack", type=Path, metavar="DIR", help=_("by default the bundled pack"))
    export.set_defaults(run="packs:export")
    into = commands.add_parser(
        "import", parents=[common], help=_("make a pack from a spreadsheet of cards, or a .ptxpack")
    )
    into.add_argument("sheet", type=Path, metavar="IN.csv")
    into.add_argument("pack", type=Path, metavar="DIR")
    into.add_argument("--fill", action="store_true", help=_("let bundled cards stand in for those not entered"))
    into.add_argument("--add", action="store_true", help=_("add to the pack's cards, in place of replacing them"))
    into.add_argument("--sheet", dest="tab", default="", metavar="NAME", help=_("which sheet of a workbook to read"))
    into.set_defaults(run="packs:import_sheet")


def _seats(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", text.lower()))


def _change(text: str) -> tuple[str, object]:
    """Its name and value are checked with the rest of the game's options."""
    name, _sign, value = (part.strip().lower() for part in text.partition("="))
    name = name.replace("-", "_")
    if name not in MOST:
        return name, {"": True, "1": True, "0": False}.get(value, value)
    return name, int(value) if re.fullmatch(r"-?[0-9]{1,9}", value) else value or 1


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not size or int(size[1]) not in SIDES or int(size[2]) not in SIDES:
        cause = _("“{text}” is not a size such as 1366x768, with each side from {least} to {most}")
        raise ArgumentTypeError(cause.format(text=text, least=SIDES[0], most=SIDES[-1]))
    return int(size[1]), int(size[2])
