"""The maintainer's command: `python -m ui.translations [FILLED.json]`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ui.translations import FOLDER, catalogue
from ui.translations.collecting import sources


def update(
    filled: Annotated[
        Path | None, typer.Argument(exists=True, help="An earlier output, with translations.")
    ] = None,
    path: Annotated[Path, typer.Option("--catalogue", exists=True)] = FOLDER / "zh_CN.ts",
) -> None:
    """Match the catalogue to the source, compile it, and print what is left to translate."""
    known = catalogue.read(path)
    if filled:
        given = json.loads(filled.read_bytes())
        known |= {source: text for source, text in given.items() if text}
    messages = {source: known.get(source, "") for source in sorted(sources())}
    if unfit := [s for s, text in messages.items() if text and not catalogue.fits(s, text)]:
        raise SystemExit("\n".join(["The placeholders of these translations differ:", *unfit]))
    catalogue.write(path, messages)
    catalogue.release(path)
    print(json.dumps({source: "" for source, text in messages.items() if not text}, indent=2))


if __name__ == "__main__":
    typer.run(update)
