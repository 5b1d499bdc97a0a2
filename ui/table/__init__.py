"""The buffs as a spreadsheet."""

from collections.abc import Callable

from buffruntime.text import Text
from ui.actions import Action
from ui.features import Panel, Studio
lazy from ui.table.levels import ask_for_levels
lazy from ui.table.panel import TablePanel


def install(studio: Studio) -> None:
    built: list[TablePanel] = []

    def build() -> TablePanel:
        built.append(TablePanel(studio))
        return built[0]

    def on_cells(
        name: str, title: Text, tip: Text, icon: str, run: Callable[[TablePanel], object]
    ) -> Action:
        def has_cells() -> bool:
            return any(
                each.isVisible() and each.view.selectionModel().hasSelection() for each in built
            )

        return Action(
            f"table.{name}",
            "Tools",
            title,
            tip,
            lambda: run(built[0]),
            None,
            icon,
            "table",
            has_cells,
        )

    async def make_levels() -> None:
        if made := await ask_for_levels(studio):
            studio.show_panel("table")
            built[0].show_buffs(*made)

    def is_on_buff() -> bool:
        entry = studio.session.selection.entry
        return entry is not None and entry.section == "buffs"

    studio.add_panel(Panel("table", Text("Table"), build, "centre"))
    studio.add_actions(
        Action(
            "table.levels",
            "Tools",
            Text("Make levels…"),
            Text("Make levels of the selected buff, which inherit all but one rising value"),
            make_levels,
            "Ctrl+L",
            "stairs-up",
            "table",
            is_on_buff,
        ),
        on_cells(
            "fill_down",
            Text("Fill down"),
            Text("Copy the top selected cell of each column into those below it (Ctrl+D)"),
            "arrow-collapse-down",
            lambda panel: panel.fill_down(),
        ),
        on_cells(
            "fill_series",
            Text("Fill a series…"),
            Text("Fill the selected cells of a column with values from a first to a last"),
            "sort-numeric-ascending",
            lambda panel: panel.fill_series(),
        ),
        on_cells(
            "copy_titled",
            Text("Copy with titles and ids"),
            Text("Copy the selected cells so that they paste back to the same buffs in any order"),
            "table-arrow-right",
            lambda panel: panel.copy(titled=True),
        ),
    )
