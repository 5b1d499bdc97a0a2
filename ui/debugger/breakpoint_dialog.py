"""Edits one breakpoint."""

from typing import cast, get_args

from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from app.debugging import wording
from app.debugging.breakpoints import Breakpoint, HitRule
from app.debugging.criteria import Criteria
from app.history import History
from buffruntime.codes import ApplyCode, CastCode, Reason
from ui import dialogs
from ui.debugger.control import Debugger
from ui.text import shown, tr
from ui.widgets import choices, muted_label
from ui.widgets.choices import Choice


class BreakpointForm(QWidget):
    def __init__(self, history: History, point: Breakpoint) -> None:
        super().__init__()
        self._project, criteria, anything = history.trace.project, point.criteria, tr("Any")
        kinds = {kind: shown(label) for kind, label in wording.KINDS.items()}
        codes = dict.fromkeys((*get_args(ApplyCode), "UNSTACKED", "RESTORED", *get_args(CastCode)))
        del codes["CAST_STARTED"]  # a cast that starts is a skill's phase
        self._kind = Choice("kind", kinds, anything, min(criteria.kinds or (), default=None))
        self._buff = Choice("buff", choices.selectors(history), anything, criteria.buff)
        self._host = Choice("host", choices.hosts(history), anything, criteria.host)
        self._code = Choice("code", {each: each for each in codes}, anything, criteria.code)
        self._reason = Choice(
            "reason", {each: each for each in get_args(Reason)}, anything, criteria.reason
        )
        self._attribute = Choice(
            "attribute", choices.entries(history, "attributes"), anything, criteria.attribute
        )
        self.formula = QLineEdit(point.formula or "", placeholderText="host.health < 30")
        self.formula.setObjectName("formula")
        rules = {
            "from": tr("From hit number"),
            "only": tr("Only on hit number"),
            "every": tr("On every multiple of"),
        }
        self._rule = Choice("rule", rules, None, point.rule)
        self._count = QSpinBox(minimum=1, maximum=10**9, value=point.count)
        self._note = muted_label()
        self._note.setWordWrap(True)

        hits = QHBoxLayout()
        hits.addWidget(self._rule, 2)
        hits.addWidget(self._count, 1)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Event"), self._kind)
        form.addRow(tr("Buff"), self._buff)
        form.addRow(tr("Host"), self._host)
        form.addRow(tr("Result code"), self._code)
        form.addRow(tr("Removal reason"), self._reason)
        form.addRow(tr("Attribute that changes"), self._attribute)
        form.addRow(tr("Formula"), self.formula)
        form.addRow(tr("Stop"), hits)
        form.addRow(self._note)

    @property
    def point(self) -> Breakpoint:
        kinds = None if self._kind.value is None else frozenset({self._kind.value})
        criteria = Criteria(
            kinds,
            self._host.value,
            self._buff.value,
            None,
            self._code.value,
            self._reason.value,
            self._attribute.value,
        )
        formula = self.formula.text().strip() or None
        return Breakpoint(criteria, formula, cast(HitRule, self._rule.value), self._count.value())

    def check(self) -> bool:
        """Says what is wrong with the formula, if anything is."""
        fault = self.point.fault(self._project)
        usual = tr(
            "An event must fit all that is set. A formula by itself stops when it turns true."
        )
        self._note.setText(f"⚠ {shown(fault)}" if fault else usual)
        return fault is None


async def edited(debugger: Debugger, point: Breakpoint, title: str) -> Breakpoint | None:
    form = BreakpointForm(debugger.session.history, point)
    dialog = dialogs.with_buttons(debugger.studio.window, title, tr("OK"), form)
    accept = dialogs.accept_button(dialog)
    form.formula.textChanged.connect(lambda: accept.setEnabled(form.check()))
    accept.setEnabled(form.check())
    return form.point if await dialogs.run_dialog(dialog) else None


async def add_breakpoint(debugger: Debugger) -> None:
    if point := await edited(debugger, Breakpoint(), tr("New breakpoint")):
        debugger.breakpoints.set(dict.fromkeys((*debugger.breakpoints.all, point)))
        debugger.studio.show_panel("breakpoints")
