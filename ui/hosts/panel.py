"""The Hosts panel: the cards, and whom a dropped buff comes from."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenu, QStackedLayout, QVBoxLayout, QWidget

from app import acting
from app.cards import Line, host_keys, project_in_play, selection_of
from app.scenarios.expecting import expectations_at
from ui.features import Studio
from ui.hosts.deeds import DEEDS, Deeds
from ui.hosts.view import CardView
from ui.text import plain_menu_text, plain_tooltip, shown, tr
from ui.theme import icon
from ui.widgets import EmptyState, Refresher, muted_label, tool_button

_ONLY_CHANGED = "hosts/only_changed_stats"


class HostsPanel(QWidget):
    def __init__(self, studio: Studio, deeds: Deeds) -> None:
        super().__init__()
        self._studio, self._session, self._deeds = studio, studio.session, deeds
        self._sources: dict[str, str] | None = None
        self._revealed: str | None = None
        self._listed: tuple[object, int] = (None, 0)
        self.view = CardView(studio.playback)
        self.view.buff_dropped.connect(self._apply)
        self.view.menu_wanted.connect(self._show_menu)
        self.source = QComboBox(minimumContentsLength=6)
        self.source.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.source.setToolTip(plain_tooltip(tr("The source of a buff that you drop on a card.")))
        self.source.activated.connect(self._take_source)
        self.only_changed = tool_button(
            "filter-variant", tr("Show only stats that differ from their base")
        )
        self.only_changed.setCheckable(True)
        self.only_changed.toggled.connect(self._filter)
        self.add = tool_button("account-plus-outline", tr("Add a host"), self._add_host)
        self._empty = EmptyState(
            tr("Buffs are tried on mock hosts. Add one, then drag a buff onto it."),
            tr("Add host"),
            self._add_host,
        )
        self._lay_out()
        self.only_changed.setChecked(bool(studio.settings.value(_ONLY_CHANGED, False, bool)))
        session = self._session
        signals = (session.cursor_moved, session.trace_grew, session.selection_changed)
        Refresher(self, self._refresh, *signals, studio.playback.changed)

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        header.setContentsMargins(6, 2, 4, 0)
        header.setSpacing(4)
        header.addWidget(muted_label(tr("Source")))
        header.addWidget(self.source, 1)
        header.addWidget(self.only_changed)
        header.addWidget(self.add)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.view)
        self._pages.addWidget(self._empty)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(header)
        layout.addLayout(self._pages)

    def _refresh(self) -> None:
        session = self._session
        if (listed := (session.history, len(session.history.host_keys))) != self._listed:
            self._listed = listed
            self._list_hosts()
        self.view.refresh()
        if session.selection.host != self._revealed:
            self._revealed = session.selection.host
            self.view.reveal(self._revealed or "")

    def _list_hosts(self) -> None:
        session = self._session
        keys = host_keys(session)
        self._pages.setCurrentWidget(self.view if keys else self._empty)
        self.view.set_hosts(keys)
        self.source.setEnabled(session.can_act)
        for control in (self.add, self._empty.button):
            control.setEnabled(session.is_local)
        sources = acting.named_ids(project_in_play(session), "hosts")
        if sources != self._sources:
            self._sources, names = sources, [None, *sources.values()]
            self.source.clear()
            self.source.addItems([tr("Nobody"), *sources])
            kept = self._deeds.source
            self.source.setCurrentIndex(names.index(kept) if kept in names else 0)
            self._take_source(self.source.currentIndex())

    def _take_source(self, row: int) -> None:
        self._deeds.source = [None, *(self._sources or {}).values()][row]

    def _filter(self, only_changed: bool) -> None:
        self._studio.settings.setValue(_ONLY_CHANGED, only_changed)
        self.view.only_changed_stats = only_changed
        self.view.refresh()

    def _add_host(self) -> None:
        acting.add_host(self._session)

    def _apply(self, host: str, buff: str) -> None:
        if buff in self._session.trace.project.buffs:
            self._deeds.apply(host, buff)
        else:
            self._studio.notify(tr("“{buff}” has errors. Mend it, then apply it.", buff=buff))

    def _show_menu(self, host: str, line: Line | None, where: QPoint) -> None:
        session = self._session
        self._studio.playback.pause()  # the entries hold for this moment
        chosen_buff = session.trace.project.buffs.get(session.selection.buff or "")
        selection = selection_of(session, host, line)
        session.select_in_run(selection)
        self._studio.refresh_actions()
        menu = QMenu(self, toolTipsVisible=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def offer(title: str, icon_name: str, run: partial[None]) -> None:
            menu.addAction(icon(icon_name), plain_menu_text(title)).triggered.connect(lambda: run())

        if session.can_act and session.host(host).attached:
            if line and line.runtime_id is not None:
                offer(
                    tr("Apply {buff} again", buff=line.label),
                    "plus",
                    partial(self._apply, host, line.id),
                )
                offer(
                    tr("Remove {buff}", buff=line.label),
                    "close",
                    partial(self._deeds.record, acting.removal(session, host, line.runtime_id)),
                )
            elif chosen_buff:
                offer(
                    tr("Apply {buff}", buff=chosen_buff.label),
                    "plus",
                    partial(self._apply, host, chosen_buff.id),
                )
            menu.addSeparator()
        menu.addActions([self._studio.action(f"hosts.{kind}") for kind in DEEDS])
        menu.addSeparator()
        for each in expectations_at(session, selection) if line else []:
            offer(shown(each.label), "check", partial(each.accept, session))
        menu.popup(where)
