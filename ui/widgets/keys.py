"""Keys that a widget keeps for itself."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence


def claims_key(event: QEvent, keys: dict[str, Callable[[], object]]) -> bool:
    """For a widget's `event`: runs its own keys, ahead of any shortcut of the window's."""
    if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
        return False
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    run = keys.get(QKeySequence(modifiers.value | event.key()).toString())
    if run is None:
        return False
    event.accept()
    if event.type() == QEvent.Type.KeyPress:
        run()
    return True
