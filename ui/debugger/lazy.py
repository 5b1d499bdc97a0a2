"""The debugger's panels, dialogs and file formats are imported when they are first used."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def later(module: str, name: str, argument: object) -> Callable[[], Any]:
    """A call of `ui.debugger.<module>.<name>(argument)`."""
    return lambda: getattr(import_module(f"ui.debugger.{module}"), name)(argument)
