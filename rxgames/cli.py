"""The `rxgames` command."""

import argparse
from collections.abc import Sequence

from rxgames.site.serve import serve


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="rxgames", description="Table games in the browser.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="build the site and serve it")
    command.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    command.add_argument("--port", type=int, default=3000, help="port to listen on (%(default)s)")
    command.set_defaults(run=lambda options: serve(options.host, options.port))

    options = parser.parse_args(arguments)
    options.run(options)
