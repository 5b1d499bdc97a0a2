"""The actions that make expectations of the run on show."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QDockWidget, QMenu

from app.scenarios.editing import selected_step
from app.scenarios.expecting import Offer, expectations_at, expectations_of_step
from app.scenarios.keeping import keep_as_test, unmet_expectations
from app.session import Session
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.finishing import run_to_end
from ui.text import plain_menu_text, shown, tr

_MOST_OFFERS = 30


async def keep(studio: Studio) -> None:
    title = tr("Keep as a test")
    studio.session.settling.emit()
    await run_to_end(studio)
    if unmet := unmet_expectations(studio.session):
        question = tr(
            "Expectations that this run fails: {count}. They will be changed to what it did.",
            count=unmet,
        )
        if not await dialogs.confirm(studio.window, title, question, tr("Change them")):
            return
    try:
        added, updated = await dialogs.run_steps(studio.window, title, keep_as_test(studio.session))
    except TextError as error:
        await dialogs.warn(studio.window, title, shown(error.text))
        return
    if added or updated:
        counts = {"added": added, "updated": updated}
        studio.notify(tr("Expectations added: {added}. Changed to match: {updated}.", **counts))
    else:
        studio.notify(tr("The scenario expects all of this already."))


def expect_selection(studio: Studio) -> None:
    session = studio.session
    studio.playback.pause()  # an offer holds for the moment at which it is made
    selection, step = session.selection, selected_step(session)
    offers = [] if step is None else expectations_of_step(session, step)
    offers += expectations_at(session, selection if step is None else replace(selection, seq=None))
    if not offers:
        studio.notify(tr("Select a host, a buff on it, an attribute or a step first."))
        return
    menu = QMenu(studio.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    add_offers(menu, session, offers[:_MOST_OFFERS])
    menu.popup(QCursor.pos())
    menu.setActiveAction(menu.actions()[0])


def add_offers(menu: QMenu, session: Session, offers: Iterable[Offer]) -> None:
    for offer in offers:
        menu.addAction(plain_menu_text(shown(offer.label)), partial(offer.accept, session))


class StepRaiser(QObject):
    """The editor does not show steps, so the Steps panel takes its place when one is selected."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio = studio
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._swap)
        studio.session.selection_changed.connect(self._on_selection)

    def _on_selection(self) -> None:
        self._soon.start()

    def _swap(self) -> None:
        session = self._studio.session
        entry, field = session.selection.entry, session.selection.field
        editor = self._studio.window.findChild(QDockWidget, "editor")
        if not entry or field[:1] != ("steps",) or not editor or editor.visibleRegion().isEmpty():
            return
        name = session.document.get(entry, ("id",))
        if isinstance(name, str) and name != session.scenario_id and session.is_local:
            session.play_scenario(name)
        self._studio.show_panel("steps")
