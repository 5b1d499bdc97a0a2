"""The File menu's exports and imports."""

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
from ui.pipeline.exports import Exports
lazy from ui.pipeline.imports import run_import


def install(studio: Studio) -> None:
    exports = Exports(studio)

    studio.add_actions(
        Action(
            "file.import",
            "File",
            Text("Import spreadsheet…"),
            Text("Add or update buffs from an xlsx, CSV or TSV file"),
            lambda: run_import(studio, from_folder=False),
            shortcut="Ctrl+I",
            icon="file-import-outline",
            group="pipeline",
        ),
        Action(
            "file.import_folder",
            "File",
            Text("Import CSV folder…"),
            Text("Import a folder whose CSV or TSV files are the sheets of one workbook"),
            lambda: run_import(studio, from_folder=True),
            group="pipeline",
        ),
        Action(
            "file.export",
            "File",
            Text("Export…"),
            Text("Write the project out for the game, for Excel or for Luban"),
            exports.choose,
            shortcut="Ctrl+Shift+E",
            icon="file-export-outline",
            group="pipeline",
        ),
        Action(
            "file.export_again",
            "File",
            Text("Export again"),
            Text("Repeat this project's last exports"),
            exports.repeat,
            shortcut="Ctrl+E",
            group="pipeline",
        ),
    )
