"""The Mutex panel. A click on a cell shows the rule that decides it, to change or to make."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QSplitter, QWidget

from app import refactoring
from app.document import Document
from app.forms.entries import EntryForm
from app.forms.specs import specs_of
from app.mutex_matrix import MutexMatrix, add_rule
from buffruntime.model import Mutex
from buffruntime.text import Text
from ui.features import Studio
from ui.matrix.marks import OrderMarker
from ui.matrix.rules import RuleList
from ui.matrix.view import MatrixModel, MatrixView, Pair
from ui.text import plain_label, plain_tooltip, tr, translate
from ui.widgets import EmptyState, Refresher, search_field, titled_button
from ui.widgets.layouts import bar, stack
from ui.widgets.status import Status

_ACTIONS = specs_of(Mutex)["action"].choices
_FEW_BUFFS = 40


class MutexPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._session = studio.session
        self._document: Document | None = None
        self._pair: Pair | None = None
        self.model = MatrixModel(self)
        self.view = MatrixView(self.model)
        self.view.selectionModel().currentChanged.connect(self._on_cell)
        self.view.clicked.connect(self._on_cell)
        self.view.activated.connect(self._offer_actions)
        self.rules = RuleList()
        self.rules.list.chosen.connect(self._on_rule)
        self.rules.filled.connect(self._describe)
        self._empty = EmptyState("")
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(
            stack(QWidget(), self.view, self._empty, stretch=(self.view, self._empty))
        )
        splitter.addWidget(self.rules)
        splitter.setStretchFactor(0, 1)
        splitter.setSizes([460, 260])
        stack(self, self._filters(), splitter, *self._details(), stretch=[splitter])
        self._refresher = Refresher(self, self._refresh, self._session.document_changed)
        Refresher(self, self._describe, self._session.selection_changed)
        OrderMarker(self, studio, self.set_marks)

    def set_marks(self, marks: Mapping[Pair, Text]) -> None:
        """Flags the cells of those (incoming, existing) pairs, each with a sentence about it."""
        self.model.marks = marks
        self._describe()

    def show_pair(self, pair: Pair) -> None:
        """Selects its cell, taking off any filter that hides it."""
        self._refresher.flush()
        if pair[0] not in self.model.rows or pair[1] not in self.model.columns:
            self.only_ruled.setChecked(False)
            for field in (self.incoming, self.existing):
                field.clear()
        self._pair = pair
        self._place_cursor()
        self._describe()

    def _filters(self) -> QWidget:
        self.incoming = search_field(tr("Applied: name or #tag"))
        self.existing = search_field(tr("Present"))
        self.only_ruled = QCheckBox(tr("Only buffs in rules"))
        self.same_source = QCheckBox(tr("Same source"))
        self.same_source.setToolTip(
            plain_tooltip(tr("Show what happens when one caster applies both"))
        )
        for field in (self.incoming, self.existing):
            field.textChanged.connect(self._arrange)
        for box in (self.only_ruled, self.same_source):
            box.toggled.connect(self._arrange)
        return bar(
            self.incoming, self.existing, self.only_ruled, self.same_source, stretch=self.incoming
        )

    def _details(self) -> list[QWidget]:
        self.sentence = plain_label()
        self.sentence.setWordWrap(True)
        self.scope = Status()
        self.action = QComboBox()
        self.action.setAccessibleName(tr("What happens"))
        self.action.addItems([tr("No rule"), *map(translate, _ACTIONS.values())])
        self.action.activated.connect(self._change_rule)
        self.narrow = titled_button(
            "plus",
            tr("Rule for this pair"),
            tr("Add a rule for just these two, which refuses the new one until you change it"),
            lambda: self._add_rule("reject_incoming"),
        )
        controls = bar(self.action, self.scope, self.narrow, stretch=self.scope)
        return [bar(self.sentence, stretch=self.sentence), controls]

    def _refresh(self) -> None:
        document = self._session.document
        project, matrix = document.project, self.model.matrix
        if document is not self._document:
            self._document, self._pair, self.model.marks = document, None, {}
            with QSignalBlocker(self.only_ruled):
                self.only_ruled.setChecked(bool(project.mutex) and len(project.buffs) > _FEW_BUFFS)
        matrix = matrix if matrix.project is project else MutexMatrix(project)
        self._show(matrix)
        self.rules.follow(document, matrix)

    def _arrange(self) -> None:
        self._refresher.flush()
        self._show(self.model.matrix)

    def _show(self, matrix: MutexMatrix) -> None:
        self.model.same_source = self.same_source.isChecked()
        filters = (self.incoming.text(), self.existing.text())
        found = {each: matrix.buffs(each, self.only_ruled.isChecked()) for each in set(filters)}
        rows, columns = (found[each] for each in filters)
        self.model.arrange(matrix, rows, columns)
        self.view.setVisible(bool(rows and columns))
        self._empty.setVisible(not (rows and columns))
        self._empty.set_message(
            tr("No buff matches the filters.")
            if matrix.project.buffs
            else tr("Add buffs, then click a cell here to say what happens when two of them meet.")
        )
        self._place_cursor()
        self._describe()

    def _place_cursor(self) -> None:
        model, pair = self.model, self._pair
        if pair and pair[0] in model.rows and pair[1] in model.columns:
            index = model.index(model.rows.index(pair[0]), model.columns.index(pair[1]))
            if index != self.view.currentIndex():
                with QSignalBlocker(self.view.selectionModel()):
                    self.view.setCurrentIndex(index)
                self.view.scrollTo(index)
        else:
            self._pair = None
            self.view.selectionModel().clear()

    @property
    def _deciding(self) -> Mutex | None:
        return self.model.meeting(self._pair).rule if self._pair else None

    def _on_cell(self, index: QModelIndex) -> None:
        if index.isValid():
            self._pair = self.model.pair(index)
            session, rule = self._session, self._deciding
            if rule:
                session.select_entry(session.document.find("mutex", rule.id))
            elif session.selection.entry and session.selection.entry.section == "mutex":
                session.select_entry(None)
            self._describe()

    def _offer_actions(self) -> None:
        if self.action.isEnabled():
            self.action.showPopup()

    def _on_rule(self, row: int) -> None:
        listed = self.rules.rows[row]
        self._session.select_entry(listed.address)
        example = listed.rule and self.model.matrix.example(listed.rule)
        self._pair = None
        if pair := (listed.finding and listed.finding.pair) or example:
            self.same_source.setChecked(
                self.same_source.isChecked() or bool(listed.rule and listed.rule.same_source)
            )
            self.show_pair(pair)
        self._place_cursor()
        self._describe()

    def _describe(self) -> None:
        listed = self.rules.highlight(self._session.selection.entry)
        self.model.lit = listed.rule if listed else None
        self.view.repaint_all()
        pair, rule = self._pair, self._deciding
        lines = [self.model.told(pair)] if pair else []
        if listed and (listed.finding or not pair):
            lines.insert(0, listed.told)
        self.sentence.setText(
            "\n".join(lines) or tr("Click a cell to see or change what happens there.")
        )
        can_meet = pair is not None and self.model.meeting(pair).result not in (
            "never",
            "reapplied",
        )
        self.action.setEnabled(can_meet)
        self.action.setCurrentIndex(list(_ACTIONS).index(rule.action) + 1 if rule else 0)
        is_wide = (
            rule is not None
            and pair not in rule.directions
            and pair is not None
            and pair[::-1] not in rule.directions
        )
        self.narrow.setVisible(is_wide and rule is not None and rule.action != "reject_incoming")
        names = (
            {"rule": rule.label, "incoming": rule.incoming, "existing": rule.existing}
            if rule
            else {}
        )
        if is_wide:
            self.scope.say(tr("“{rule}”, for all of {incoming} meeting {existing}", **names))
        else:
            self.scope.say(tr("“{rule}”", **names) if rule else "")

    def _change_rule(self, choice: int) -> None:
        self._refresher.flush()
        document, rule = self._session.document, self._deciding
        address = document.find("mutex", rule.id) if rule else None
        action = [None, *_ACTIONS][choice]
        if address and action:
            EntryForm(document, address).child("action").set(action)
        elif address:
            self._session.select_entry(None)
            refactoring.delete(document, [address])
        elif action:
            self._add_rule(action)

    def _add_rule(self, action: str) -> None:
        if self._pair:
            self._session.select_entry(add_rule(self._session.document, *self._pair, action))
