"""The timeline's context menu, and its choice of curves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from app.scenarios.editing import duplicate_steps
from app.scenarios.expecting import expectations_at
from app.timeline import RowKey
from app.timeline.picking import Pick
from buffruntime.trace import Record
from ui.features import Studio
from ui.text import plain_menu_text, shown, tr
from ui.timeline.director import Director

_OFFERS_AT_TOP = 4


def explain(studio: Studio, director: Director, key: RowKey, record: Record) -> None:
    """Goes to the record and asks why it happened."""
    studio.playback.pause()
    studio.session.seek_record(record.seq)
    director.select(key, record)
    if any(action.id == "debug.why" for action in studio.actions):
        studio.trigger("debug.why")


def context_menu(parent: QWidget, studio: Studio, director: Director, picked: Pick | None) -> QMenu:
    menu, session = QMenu(parent), studio.session
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if picked:
        if picked.records and session.selection.seq is not None:
            record = session.trace[session.selection.seq]
            _add(menu, tr("Go here and explain"), explain, studio, director, picked.key, record)
        _add_expectations(menu, studio, picked.on_mark)
        menu.addSeparator()
        if picked.key.host:
            _add_row_entries(menu, director, picked.key)
        elif step := director.selected_step:
            _add(menu, tr("Duplicate step"), duplicate_steps, session, {step[0]})
            _add(menu, tr("Delete step"), director.delete_step, step[0])
        menu.addSeparator()
    fill_curve_menu(menu.addMenu(tr("Curves")), director)
    for name in ("fit", "follow", "collapse", "measure"):
        menu.addAction(studio.action(f"timeline.{name}"))
    return menu


def fill_curve_menu(menu: QMenu, director: Director) -> None:
    menu.clear()
    for name, attribute in director.scene.project.attributes.items():
        entry = menu.addAction(plain_menu_text(attribute.label))
        entry.setCheckable(True)
        entry.setChecked(director.shows_attribute(name))
        entry.toggled.connect(partial(director.show_attribute, name))
    if menu.isEmpty():
        menu.addAction(tr("This project has no attributes")).setEnabled(False)


def _add(menu: QMenu, title: str, run: Callable[..., object], *arguments: object) -> None:
    menu.addAction(plain_menu_text(title)).triggered.connect(lambda: run(*arguments))


def _add_expectations(menu: QMenu, studio: Studio, of_record: bool) -> None:
    session = studio.session
    studio.playback.pause()  # an offer holds for the moment at which it is made
    selection = session.selection if of_record else replace(session.selection, seq=None)
    offers = expectations_at(session, selection)
    holder = menu.addMenu(tr("Expect at the playhead")) if len(offers) > _OFFERS_AT_TOP else menu
    for offer in offers:
        _add(holder, shown(offer.label), offer.accept, session)


def _add_row_entries(menu: QMenu, director: Director, key: RowKey) -> None:
    arrangement, row = director.scene.arrangement, director.scene.timeline.row(key)
    collapsed = key in arrangement.collapsed
    if key.kind == "host":
        _add(menu, tr("Expand") if collapsed else tr("Collapse"), director.toggle_collapsed, key)
        return
    title = tr("Unpin row") if key in arrangement.pinned else tr("Pin row to the top")
    _add(menu, title, director.toggle_pinned, key)
    if row and len(row.lanes) > 1:
        title = tr("Show each instance") if collapsed else tr("Add instances together")
        _add(menu, title, director.toggle_collapsed, key)
    if key.kind == "attribute":
        _add(menu, tr("Hide curve"), director.show_attribute, key.name, False)
