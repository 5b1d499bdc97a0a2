"""Starts Qt, or says what the machine lacks. Importing this module does not load Qt."""

import os
import sys
from importlib import import_module
from typing import Final

lazy from PySide6.QtCore import QtMsgType, qInstallMessageHandler
lazy from PySide6.QtGui import QFontDatabase
lazy from PySide6.QtWidgets import QApplication

_LINUX_ADVICE: Final = """Install Qt's system libraries and a font. On Debian or Ubuntu:
  sudo apt-get install libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 fonts-dejavu-core \\
    libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
On Fedora:
  sudo dnf install mesa-libEGL mesa-libGL glib2 dbus-libs fontconfig dejavu-sans-fonts \\
    libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"""
_ADVICE: Final = _LINUX_ADVICE if sys.platform == "linux" else "Reinstall PySide6-Essentials."
_NO_DISPLAY: Final = (
    "Run it on a desktop, over `ssh -X`, or under `xvfb-run` (package xvfb). "
    "The other commands need no screen: `buffstudio render --window` draws the window to a file."
)


class GraphicsError(Exception):
    """Qt cannot run here. The message says what to do."""


def require_qt() -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise GraphicsError(f"Qt cannot be loaded: {error}\n{_ADVICE}") from error


def start_qt(*, on_screen: bool) -> QApplication:
    """Raises `GraphicsError`; or, where Qt itself would abort, exits with advice and status 2."""
    require_qt()
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if not on_screen:
        use_no_screen()
    elif sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise GraphicsError(f"There is no display to open the window on. {_NO_DISPLAY}")
    said: list[str] = []

    def on_message(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            no_display = any("connect to display" in each for each in said)
            lines = [said[0], _NO_DISPLAY] if no_display else [*said, _ADVICE]
            print("The window cannot be opened:", *lines, sep="\n", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this returns
        said.append(message)

    qInstallMessageHandler(on_message)
    application = QApplication(["buffstudio"])
    if on_screen:
        qInstallMessageHandler(None)  # off screen, Qt only remarks on what it cannot do there
    application.setApplicationName("Buff Studio")
    return application


def require_fonts() -> None:
    """Without any, Qt draws every letter as a box."""
    if not QFontDatabase.families():
        raise GraphicsError(f"Qt finds no font.\n{_ADVICE}")


def use_no_screen() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":  # where that platform does not find fonts unaided
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
