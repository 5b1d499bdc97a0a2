"""The command line. Each command is a module with a function `command`."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

import typer

from ui.graphics import GraphicsError

COMMANDS = {
    "open": "ui.cli.open",
    "check": "ui.cli.check",
    "test": "ui.cli.test",
    "run": "ui.cli.run",
    "render": "ui.cli.render",
    "export": "ui.cli.export",
    "import": "ui.cli.importing",
    "diff": "ui.cli.diff",
    "verify": "ui.cli.verify",
    "balance": "ui.cli.balance",
    "serve": "ui.cli.serve",
    "attach": "ui.cli.attach",
    "audit": "ui.cli.audit",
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


def _build_quickly(word: str) -> typer.Typer:
    """Imports only the command that is asked for, and spares it work that nothing here needs."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # it would scan every package
    gc.disable()
    try:
        return build([word] if word in COMMANDS else list(COMMANDS))
    finally:
        gc.enable()


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in `SystemExit`."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if len(words) < 2 and not any(word in COMMANDS or word.startswith("-") for word in words):
        words.insert(0, "open")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A file or a pipe gets the same bytes on every machine; a console, what it can show.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    cli = _build_quickly(words[0])
    try:
        try:
            cli(words, prog_name="buffstudio")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (GraphicsError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
