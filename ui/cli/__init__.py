"""The command line. Each command is a module with a function `command`."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer

COMMANDS = {
    "check": "ui.cli.check",
}


def build(names: Sequence[str]) -> typer.Typer:
    cli = typer.Typer(
        help="Design and debug game buffs. With no command, opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    cli.callback()(lambda: None)
    for name in names:
        cli.command(name)(import_module(COMMANDS[name]).command)
    return cli


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in `SystemExit`."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Only the command that is asked for is imported, so that each starts as fast as it can.
    names = words[:1] if words and words[0] in COMMANDS else list(COMMANDS)
    build(names)(words, prog_name="buffstudio")
