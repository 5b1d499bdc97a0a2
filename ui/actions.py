"""Actions are rows of one table, which feeds the menus, the shortcuts and the command palette."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from buffruntime.text import Text

Menu = Literal["File", "Edit", "Simulation", "Debug", "Tools", "View", "Help"]


@dataclass(frozen=True)
class Action:
    id: str
    """Such as `file.save`. It is the `QAction`'s object name."""
    menu: Menu
    title: Text
    tip: Text
    run: Callable[[], object]
    """May be a coroutine function, which then runs as a task."""
    shortcut: str | None = None
    icon: str | None = None
    """A Material Design icon's name, such as `content-save`."""
    group: str = ""
    """Separators come between a menu's groups."""
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    toolbar: bool = False
    submenu: Text | None = None
    """The title of the submenu that it stands in."""
