"""What the window is assembled from. Each feature is a package with an `install(studio)`."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from app.playback import Playback
from app.session import Session
from buffruntime.text import Text
from ui.actions import Action, Menu


@dataclass(frozen=True)
class Panel:
    id: str
    title: Text
    build: Callable[[], QWidget]
    """Called when the panel is first shown, so that start-up pays only for what is seen."""
    area: Literal["left_top", "left_bottom", "centre", "bottom", "right"]
    """Panels of one area are tabs."""
    layouts: tuple[Literal["design", "debug"], ...] = ("design", "debug")
    """Where it is open at first. The View menu has them all."""


class Studio(Protocol):
    """The window, as a feature sees it."""

    @property
    def session(self) -> Session: ...
    @property
    def playback(self) -> Playback: ...
    @property
    def window(self) -> QMainWindow: ...
    @property
    def settings(self) -> QSettings: ...
    @property
    def data_folder(self) -> Path:
        """For this user's own files, such as those for recovery. It may not exist yet."""

    @property
    def actions(self) -> list[Action]: ...

    def add_panel(self, panel: Panel) -> None: ...
    def add_actions(self, *actions: Action) -> None: ...

    def show_panel(self, panel_id: str) -> QWidget:
        """Opens and raises it, and returns its widget."""

    def trigger(self, action_id: str) -> None: ...

    def action(self, action_id: str) -> QAction:
        """For a panel's own buttons and context menus."""

    def menu(self, name: Menu) -> QMenu:
        """For a submenu whose entries vary, such as the recent projects."""

    def refresh_actions(self) -> None:
        """Asks each action's `enabled` and `checked` again. The session's signals already do."""

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        """Runs it as a task that is kept, reported if it fails, and cancelled on close."""

    def notify(self, message: str) -> None:
        """A passing line in the status bar."""

    def guard_close(self, may_close: Callable[[], Coroutine[Any, Any, bool]]) -> None:
        """Asked before the window closes."""
