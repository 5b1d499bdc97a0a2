"""What a panel shows when it has nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ui.text import plain_menu_text
from ui.widgets.controls import muted_label


class EmptyState(QWidget):
    """Says what to do next, with a button that does it if `run` is given."""

    def __init__(
        self, message: str, button: str = "", run: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self.label = muted_label(message)
        self.label.setWordWrap(True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 8, 16, 8)
        layout.addStretch()
        layout.addWidget(self.label)
        if run:
            self.button = QPushButton(plain_menu_text(button))
            self.button.clicked.connect(lambda: run())
            layout.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignCenter)
        layout.addStretch()

    def set_message(self, message: str) -> None:
        self.label.setText(message)
