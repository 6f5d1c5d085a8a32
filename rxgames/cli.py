"""The `rxgames` command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import io
import math
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name

from rxgames import __version__


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="rxgames", description="Table games in the browser.")
    parser.add_argument("--version", action="version", version=f"rxgames {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, function: str, summary: str) -> argparse.ArgumentParser:
        """Only the chosen command's function is imported. It gets the options as keywords."""
        command = commands.add_parser(name, help=summary)
        command.set_defaults(function=f"rxgames.{function}")
        return command

    command = add("serve", "site.serve:serve", "build the site and serve it")
    command.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    command.add_argument("--port", type=_port, default=3000, help="port (%(default)s)")
    command.add_argument("--build-only", action="store_true", help="stop once the site is built")

    add("pictures", "cli:_pictures", "fill the jigsaw's gallery with 200 paintings")

    add("stats", "site.stats:stats", "count players, games and disk use")

    command = add("backup", "site.upkeep:backup", "copy the SQLite database, even while in use")
    command.add_argument("file", type=Path, metavar="FILE")

    command = add("prune", "site.upkeep:prune", "delete old games, with their records and photos")
    command.add_argument("--older-than", dest="days", type=_days, required=True)

    command = add("remove", "site.remove:remove", "delete the game at a link, or its player")
    command.add_argument("link", metavar="LINK")
    command.add_argument("--player", action="store_true", help="delete all that its player has")
    command.add_argument("--yes", dest="ask", action="store_false", help="do not ask")

    command = add("verify", "cards.draw.receipts.command:verify_file", "check a draw's receipt")
    command.add_argument("path", type=Path, metavar="FILE")

    add("omok-engine", "cli:_omok_engine", "play omok by the Gomocup protocol")

    options = vars(parser.parse_args(arguments))
    if status := resolve_name(options.pop("function"))(**options):
        sys.exit(status)


def pbrain() -> None:
    """`rxgames omok-engine`, for Piskvork, which runs only programs named `pbrain-…`."""
    main(["omok-engine"])


def _pictures() -> None:
    from rxgames.jigsaw.gallery.museum import fill
    from rxgames.table.settings import pictures

    fill(pictures())


def _omok_engine() -> None:
    from rxgames.omok.engine.gomocup import play_gomocup

    play_gomocup(io.TextIOWrapper(sys.stdin.buffer, errors="replace"), sys.stdout)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("expected a number from 1 to 65535")
    return int(text)


def _days(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError("expected a number of days, 0 or more")
