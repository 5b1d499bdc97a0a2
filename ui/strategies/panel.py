"""The Strategies panel: which buff, on which applications, under which strategies."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMenu, QSplitter, QWidget

from app.comparing.strategies import MOST_STEPS, Pattern, Trial, pattern_in, trials, usual_pattern
from app.debugging.names import Names
from app.forms.entries import EntryForm, named
from app.jobs import Steps
from buffruntime import Project
from buffruntime.model import BUILT_IN_STRATEGIES, Buff
from ui.features import Studio
from ui.strategies.lanes import Lanes
from ui.strategies.rules import RuleTable
from ui.text import plain_menu_text, plain_tooltip, tr
from ui.widgets import EmptyState, Refresher, muted_label, titled_button
from ui.widgets.layouts import bar, scrolling, stack
from ui.widgets.slices import Slices
from ui.widgets.status import Status


class StrategiesPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._session = studio, studio.session
        self.trials: list[Trial] = []
        self._compared = dict.fromkeys(("refresh", "extend", "pandemic", "replace"))
        self._buff_ids: list[str] = []
        self._strategy: str | None = None
        """Whose rules are on show; by default the buff's own."""
        self._tried: tuple[object, ...] = ()
        self._project = Project()
        self._slices = Slices(self)
        self.lanes, self.rules = Lanes(), RuleTable(studio)
        self.lanes.picked.connect(self._pick)
        self.rules.copied.connect(self._pick)
        self.status = Status()
        self._area = area = scrolling(self.lanes)
        self._empty = EmptyState("")
        upper = stack(QWidget(), area, self._empty, stretch=(area, self._empty))
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(upper)
        splitter.addWidget(self.rules)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([300, 130])
        stack(self, self._controls(), self._slices, splitter, stretch=[splitter])
        session = self._session
        signals = (session.document_changed, session.feed_replaced, session.trace_grew)
        self._refresher = Refresher(self, self._refresh, *signals, every_ms=30)
        Refresher(self, self._follow_selection, session.selection_changed)

    @property
    def is_current(self) -> bool:
        """Whether the lanes are of the project as it is now."""
        return self._project is self._session.document.project and not self._slices.busy

    def _controls(self) -> QWidget:
        self.buff = QComboBox(minimumContentsLength=12, maxVisibleItems=24)
        self.buff.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.buff.setAccessibleName(tr("Buff"))
        self.buff.activated.connect(self._choose_buff)
        self.source = QComboBox()
        self.source.addItems([tr("As in the scenario"), tr("A test pattern")])
        self.source.setToolTip(plain_tooltip(tr("When, and by whom, the buff is applied")))
        self.source.activated.connect(lambda: self._refresher.request())
        self.compare = titled_button(
            "format-list-checks", tr("Compare"), tr("Choose the strategies to draw")
        )
        self.compare.setPopupMode(self.compare.ToolButtonPopupMode.InstantPopup)
        self.compare.setMenu(QMenu(self.compare))
        self.compare.menu().aboutToShow.connect(self._list_strategies)
        self.use = titled_button(
            "check", tr("Use"), tr("Give the buff the chosen strategy"), self._use
        )
        controls = (
            muted_label(tr("Buff")),
            self.buff,
            self.source,
            self.status,
            self.compare,
            self.use,
        )
        return bar(*controls, stretch=self.status)

    @property
    def _buff(self) -> Buff | None:
        chosen = self._buff_ids[self.buff.currentIndex() :][:1]
        return self._session.document.project.buffs.get(chosen[0]) if chosen else None

    def _known(self) -> list[str]:
        document = self._session.document
        authored = (name for name, _ in named(document, "strategies"))
        plugins = sorted(document.project.vocabulary.strategies)
        return list(dict.fromkeys([*BUILT_IN_STRATEGIES, *authored, *plugins]))

    def _list_strategies(self) -> None:
        menu = self.compare.menu()
        menu.clear()
        for name in self._known():
            entry = menu.addAction(plain_menu_text(name), partial(self._toggle, name))
            entry.setCheckable(True)
            entry.setChecked(any(each.strategy == name for each in self.trials))
            entry.setEnabled(not self._buff or name != self._buff.strategy)

    def _toggle(self, strategy: str) -> None:
        if strategy in self._compared:
            del self._compared[strategy]
            self._strategy = None if self._strategy == strategy else self._strategy
        else:
            self._compared[strategy] = None
        self._refresher.request()

    def _pick(self, strategy: str) -> None:
        self.rules.grid.settle()
        self._strategy, self._compared[strategy] = strategy, None
        self._refresher.request()

    def _choose_buff(self, row: int) -> None:
        session = self._session
        session.select_entry(session.document.find("buffs", self._buff_ids[row]))
        self._refresher.request()

    def _use(self) -> None:
        document, buff = self._session.document, self._buff
        if buff and self._strategy and (address := document.find("buffs", buff.id)):
            self._compared[buff.strategy] = None
            EntryForm(document, address).child("strategy").set(self._strategy)

    def _follow_selection(self) -> None:
        session = self._session
        entry, buff = session.selection.entry, session.selection.buff
        self._list_buffs()
        if (
            buff in self._buff_ids
            and buff
            and self._buff_ids.index(buff) != self.buff.currentIndex()
        ):
            self.buff.setCurrentIndex(self._buff_ids.index(buff))
            self._strategy = None
        name = entry and entry.section == "strategies" and session.document.get(entry, ("id",))
        if isinstance(name, str):
            self._pick(name)
        self._refresher.request()

    def _list_buffs(self) -> None:
        document = self._session.document
        buffs = dict(named(document, "buffs"))
        titles = [str(raw.get("name") or key) for key, raw in buffs.items()]
        if list(buffs) == self._buff_ids and titles == self.buff.property("titles"):
            return
        present = self._buff_ids[self.buff.currentIndex() :][:1]
        timed = (
            key for key, each in document.project.buffs.items() if each.duration_ms is not None
        )
        wanted = (self._session.selection.buff, *present, next(timed, None))
        self._buff_ids = list(buffs)
        self.buff.clear()
        self.buff.addItems(titles)
        self.buff.setProperty("titles", titles)
        self.buff.setCurrentIndex(
            next((self._buff_ids.index(key) for key in wanted if key and key in buffs), 0)
        )

    def _refresh(self) -> None:
        session = self._session
        self._list_buffs()
        buff, known, project = self._buff, self._known(), session.document.project
        used = buff.strategy if buff else "refresh"
        if self._strategy not in known:
            self._strategy = None
        shown_strategy = self._strategy or used
        self.rules.show_strategy(shown_strategy)
        self.lanes.mark(shown_strategy)
        self.use.setEnabled(buff is not None and shown_strategy != used)
        self._area.setVisible(buff is not None)
        self._empty.setVisible(buff is None)
        self._empty.set_message(
            tr("This buff has errors. The Problems panel shows where.")
            if self._buff_ids
            else tr("Add a buff to see what each strategy does when it is applied again.")
        )
        names = [name for name in known if name == used or name in self._compared]
        end_ms = min(session.feed.known_ms, session.feed.end_ms)
        inputs = (id(project), session.trace, buff and buff.id, names, self.source.currentIndex())
        if buff is None:
            self._slices.drop()
            self.status.say("")
        elif inputs != self._tried and (not session.busy or end_ms == session.feed.end_ms):
            self._tried, self._project = inputs, project
            self._slices.run(self._trying(buff, names, end_ms), partial(self._show, buff))

    def _trying(
        self, buff: Buff, names: list[str], end_ms: int
    ) -> Steps[tuple[Pattern | None, list[Trial]]]:
        project, found = self._project, None
        if self.source.currentIndex() == 0:
            found = yield from pattern_in(self._session.trace, end_ms, buff)
        pattern = found or usual_pattern(project, buff)
        return found, (yield from trials(project, buff, pattern, names))

    def _host_name(self, pattern: Pattern) -> str:
        return Names(self._session.history).host(pattern.host)

    def _show(self, buff: Buff, result: tuple[Pattern | None, list[Trial]]) -> None:
        found, self.trials = result
        self.lanes.show_trials(self.trials, buff.id, buff.strategy)
        self.lanes.mark(self._strategy or buff.strategy)
        if found is None:
            missing = tr("The scenario never applies it, so this is a test pattern.")
            self.status.say("" if self.source.currentIndex() else missing)
        elif found.is_cut:
            self.status.say(
                tr(
                    "The first {count} steps on {host}",
                    count=MOST_STEPS,
                    host=self._host_name(found),
                )
            )
        else:
            self.status.say(
                tr(
                    "Applications to {host}: {count}",
                    count=found.applications,
                    host=self._host_name(found),
                )
            )
