"""The File menu's exports and imports."""

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Studio
from ui.pipeline.exports import Exports


def install(studio: Studio) -> None:
    exports = Exports(studio)
    studio.add_actions(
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
            Text("Export Again"),
            Text("Repeat this project's last exports"),
            exports.repeat,
            shortcut="Ctrl+E",
            group="pipeline",
        ),
    )
