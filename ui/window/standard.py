"""What any document window has: layouts, panels, themes, help and a way out."""

from functools import partial
from platform import platform, python_version
lazy from importlib.metadata import PackageNotFoundError, version

from PySide6.QtCore import qVersion
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from buffruntime.text import Text
from ui import dialogs, theme
from ui.actions import Action
from ui.text import shown, tr
from ui.window.docks import Layout
from ui.window.workbench import Workbench


def install(studio: Workbench) -> None:
    """Comes last, because it lists the other features' panels."""
    _add_layouts(studio)
    _add_panels(studio)
    _add_themes(studio)
    studio.add_actions(
        Action(
            "file.quit",
            "File",
            Text("Quit"),
            Text("Close Buff Studio"),
            studio.window.close,
            "Ctrl+Q",
            group="quit",
        ),
        Action(
            "help.shortcuts",
            "Help",
            Text("Keyboard shortcuts"),
            Text("List every action that has a key"),
            partial(_show_shortcuts, studio),
            "F1",
            "keyboard-outline",
        ),
        Action(
            "help.about",
            "Help",
            Text("About Buff Studio"),
            Text("Show the version"),
            partial(_show_about, studio),
        ),
    )


def versions() -> str:
    try:
        own = version("buffstudio")
    except PackageNotFoundError:
        own = "(not installed)"
    return f"Buff Studio {own}, Python {python_version()}, Qt {qVersion()}, {platform()}"


def _add_layouts(studio: Workbench) -> None:
    docks = studio.docks

    def choice(layout: Layout, title: Text, tip: Text, key: str, icon: str) -> Action:
        return Action(
            f"view.{layout}",
            "View",
            title,
            tip,
            lambda: docks.switch(layout),
            key,
            icon,
            "layouts",
            checked=lambda: docks.layout == layout,
        )

    studio.add_actions(
        choice(
            "design", Text("Design"), Text("The layout for authoring"), "Ctrl+1", "pencil-ruler"
        ),
        choice(
            "debug",
            Text("Debug"),
            Text("The layout with the debugger's panels"),
            "Ctrl+2",
            "bug-outline",
        ),
        Action(
            "view.reset",
            "View",
            Text("Reset layout"),
            Text("Put this layout's panels back where they began"),
            docks.reset,
            group="layouts",
        ),
    )
    studio.end_toolbar_with("view.design", "view.debug")


def _add_panels(studio: Workbench) -> None:
    for name, dock in studio.docks.docks.items():
        title = dock.panel.title
        tip = Text("Open the {panel} panel, or close it if it is in view", panel=title)
        toggle = partial(studio.docks.toggle, name)
        studio.add_actions(
            Action(
                f"view.panel.{name}",
                "View",
                title,
                tip,
                toggle,
                group="looks",
                submenu=Text("Panels"),
                checked=dock.toggleViewAction().isChecked,
            )
        )


def _add_themes(studio: Workbench) -> None:
    def choose(choice: theme.Choice) -> None:
        studio.settings.setValue("window/theme", choice)
        theme.apply(choice)

    def option(choice: theme.Choice, title: Text, tip: Text) -> Action:
        return Action(
            f"view.theme.{choice}",
            "View",
            title,
            tip,
            partial(choose, choice),
            group="looks",
            submenu=Text("Theme"),
            checked=lambda: theme.saved_choice(studio.settings) == choice,
        )

    studio.add_actions(
        option("system", Text("System theme"), Text("Light or dark, as the desktop is")),
        option("light", Text("Light theme"), Text("Always light")),
        option("dark", Text("Dark theme"), Text("Always dark")),
    )


async def _show_shortcuts(studio: Workbench) -> None:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setHeaderLabels([tr("Action"), tr("Keys"), tr("What it does")])
    for action in studio.actions:
        if action.shortcut:
            keys = QKeySequence(action.shortcut).toString(QKeySequence.SequenceFormat.NativeText)
            QTreeWidgetItem(table, [shown(action.title), keys, shown(action.tip)])
    table.resizeColumnToContents(0)
    table.resizeColumnToContents(1)
    dialog = QDialog(studio.window)
    dialog.setWindowTitle(tr("Keyboard shortcuts"))
    dialog.resize(800, 560)
    QVBoxLayout(dialog).addWidget(table)
    await dialogs.run_dialog(dialog)


async def _show_about(studio: Workbench) -> None:
    summary = tr("A designer and debugger for game buffs.")
    await dialogs.tell(studio.window, tr("About Buff Studio"), f"{summary}\n\n{versions()}")
