import asyncio
import os
import sys
from typing import Annotated

import typer

from app.link.client import LinkClient
from buffruntime.link import Address, LinkError
from ui.cli.common import fail
from ui.cli.run import json_lines
from ui.graphics import require_fonts, start_qt
lazy from ui.link.controls import attach
lazy from ui.window import launch


def command(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="As the game printed it.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the stream as run does, with no window.")
    ] = False,
    patience: Annotated[
        float, typer.Option(min=0, help="With --json, the seconds to wait for a lost game.")
    ] = 5,
) -> None:
    """Open the window on a running game."""
    try:
        parsed = Address.parse(address)
        if as_json:
            printer = _Printer(LinkClient(parsed))
            asyncio.run(printer.client.run(patience, min(patience, 3)))
            return
    except LinkError as error:
        fail(error)
    application = start_qt(on_screen=True)
    require_fonts()
    launch.run(application, None, then=lambda studio: attach(studio, parsed))


class _Printer:
    """Prints each record once, even if a new connection brings the game's past again."""

    def __init__(self, client: LinkClient) -> None:
        self.client = client
        self._run: str | None = None
        self._printed = 0
        client.mirror_replaced.connect(self._on_snapshot)
        client.mirror_grew.connect(self._print)

    def _on_snapshot(self) -> None:
        assert self.client.mirror is not None
        snapshot = self.client.mirror.snapshot
        if snapshot.run != self._run:
            self._run, self._printed = snapshot.run, 0
        if snapshot.seq > self._printed:
            print(f"Records {self._printed} to {snapshot.seq - 1} were missed.", file=sys.stderr)
            self._printed = snapshot.seq

    def _print(self) -> None:
        assert self.client.mirror is not None
        trace = self.client.mirror.trace
        try:
            sys.stdout.writelines(f"{line}\n" for line in json_lines(trace, self._printed))
            sys.stdout.flush()
        except BrokenPipeError:
            # Neither the signal nor the client may take it for a fault of their own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(1) from None
        self._printed = max(self._printed, trace.end)
