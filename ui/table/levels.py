"""The “Make levels” dialog."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from app.document import Address
from app.table.columns import Column
from app.table.levels import MOST_LEVELS, Levels, level_ids, make_levels, varying_columns
from app.table.rows import BuffTable
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.table.series import SeriesForm
from ui.text import plain_tooltip, shown, tr, translate


async def ask_for_levels(studio: Studio) -> tuple[list[Address], Column] | None:
    """The buff followed by its new levels, and the column in which they differ."""
    session = studio.session
    session.settling.emit()
    table, address = BuffTable(session.document, translate), session.selection.entry
    if address is None or address not in table.rows:
        return None
    row, columns, files = table.rows[address], varying_columns(table, address), table.files
    title = tr("Make levels of {name}", name=row.id)
    if row.id not in session.document.project.buffs or not columns:
        await dialogs.warn(studio.window, title, tr("Repair this buff’s errors first."))
        return None

    form = SeriesForm()
    form.names_for = partial(level_ids, table, address)
    count = QSpinBox(minimum=2, maximum=MOST_LEVELS, value=10)
    count.valueChanged.connect(form.set_count)
    value = QComboBox()
    value.addItems([shown(column.title) for column in columns])
    form.rows.insertRow(0, tr("Levels"), count)
    form.rows.insertRow(1, tr("Value that differs"), value)
    exclusive = QCheckBox(tr("A higher level replaces a lower one"))
    exclusive.setToolTip(
        plain_tooltip(tr("Adds a tag and a mutex rule, so that levels never add up"))
    )
    exclusive.setChecked(row.flat.get("scope") != "application")

    def start() -> None:
        column = columns[value.currentIndex()]
        form.start(column, [row.cell(column).text], count.value())

    value.currentIndexChanged.connect(start)
    start()
    dialog = form.dialog(studio.window, title, tr("Make levels"), exclusive)
    count.setFocus()
    dialog.setTabOrder(count, value)
    dialog.setTabOrder(value, form.first)
    if not await dialogs.run_dialog(dialog) or session.document.files is not files:
        return None
    levels = Levels(
        count.value(), columns[value.currentIndex()], form.series, exclusive.isChecked()
    )
    try:
        made, column = make_levels(table, address, levels)
    except TextError as error:
        await dialogs.warn(studio.window, title, shown(error.text))
        return None
    return [address, *made], column
