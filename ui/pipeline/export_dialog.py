"""Chooses formats and their targets: a row for each format that is declared."""

from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QLineEdit,
    QVBoxLayout,
)

from app.exporting import FORMATS, Format
from app.exporting.targets import Target, suggested_path
from ui import dialogs
from ui.features import Studio
from ui.text import shown, tr
from ui.widgets import muted_label, tool_button


class ExportDialog(QDialog):
    def __init__(self, studio: Studio, remembered: list[Target]) -> None:
        super().__init__(studio.window)
        self.setWindowTitle(tr("Export"))
        self.setMinimumWidth(680)
        self._studio = studio
        self._remembered = {each.format: each for each in remembered}
        self.ticks: dict[str, QCheckBox] = {}
        self.paths: dict[str, QLineEdit] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        for position, format in enumerate(FORMATS.values()):
            self._add_row(grid, 3 * position, format)

        buttons = dialogs.add_buttons(self, tr("Export"))
        self._accept = dialogs.accept_button(self)
        key = studio.action("file.export_again").shortcut()
        hint = tr(
            "{key} repeats the ticked exports.", key=key.toString(key.SequenceFormat.NativeText)
        )
        layout = QVBoxLayout(self)
        layout.addLayout(grid)
        layout.addStretch()
        layout.addWidget(muted_label(hint))
        layout.addWidget(buttons)

        ticked = list(self._remembered) or ["json"]
        for name in ticked:
            self.ticks[name].setChecked(True)
        self.paths[ticked[0]].setFocus()
        self.paths[ticked[0]].selectAll()

    def targets(self) -> list[Target]:
        chosen = []
        for name, tick in self.ticks.items():
            if tick.isChecked():
                path, known = self._path(name), self._remembered.get(name)
                chosen.append(known if known and known.path == path else Target(name, path))
        return chosen

    def _add_row(self, grid: QGridLayout, row: int, format: Format) -> None:
        document, known = self._studio.session.document, self._remembered.get(format.name)
        start = known.path if known else suggested_path(format, document.path, document.name)
        tick = self.ticks[format.name] = QCheckBox(shown(format.title))
        path = self.paths[format.name] = QLineEdit(str(start))
        path.setAccessibleName(shown(format.title))
        path.textEdited.connect(lambda: tick.setChecked(True))
        path.textChanged.connect(self._refresh)
        tick.toggled.connect(self._refresh)
        browse = tool_button(
            "folder-open-outline",
            tr("Choose a file") if format.suffix else tr("Choose a folder"),
            lambda: self._studio.spawn(self._browse(format)),
        )
        grid.addWidget(tick, row, 0)
        grid.addWidget(path, row, 1)
        grid.addWidget(browse, row, 2)
        grid.addWidget(muted_label(shown(format.summary)), row + 1, 1, 1, 2)
        grid.setRowMinimumHeight(row + 2, 6)

    def _path(self, name: str) -> Path:
        """A relative one starts beside the project, since a window has no current folder."""
        project = self._studio.session.document.path
        typed = Path(self.paths[name].text().strip().strip('"'))
        if typed.parts[:1] == ("~",):
            typed = typed.expanduser()
        return (project.absolute().parent if project else Path.home()) / typed

    async def _browse(self, format: Format) -> None:
        title, start = shown(format.title), self._path(format.name)
        if format.suffix:
            filters = f"{title} (*{format.suffix})"
            path = await dialogs.pick_save_file(self, title, filters, start, format.suffix[1:])
        else:
            path = await dialogs.pick_folder(self, title, start)
        if path:
            self.paths[format.name].setText(str(path))
            self.ticks[format.name].setChecked(True)

    def _refresh(self) -> None:
        ticked = [name for name, tick in self.ticks.items() if tick.isChecked()]
        self._accept.setEnabled(bool(ticked) and all(self.paths[n].text().strip() for n in ticked))
