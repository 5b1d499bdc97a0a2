"""Space, Home and End work the transport, unless the focused widget has a use for them."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QCheckBox, QPushButton, QWidget

from ui.features import Studio

_OWN_KEYS = {
    QCheckBox: (Qt.Key.Key_Space,),
    QPushButton: (Qt.Key.Key_Space,),
    QAbstractItemView: (Qt.Key.Key_Home, Qt.Key.Key_End),
}
"""Text fields claim theirs unaided."""


def install(studio: Studio) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.focusChanged.connect(_KeyClaimer(studio.window).follow_focus)


class _KeyClaimer(QObject):
    def follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and isinstance(new, tuple(_OWN_KEYS)):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            for kind, keys in _OWN_KEYS.items():
                if isinstance(watched, kind) and event.key() in keys:
                    event.accept()
        return False
