"""The Why? panel. It explains the selected record or stat, and stays while a field is looked up."""

from app.debugging.lines import Line
from app.debugging.why import explain_attribute, explain_record
from app.jobs import Steps, at_once
from ui.debugger.control import Debugger
from ui.debugger.panel import LinesPanel
from ui.text import tr


class WhyPanel(LinesPanel):
    def __init__(self, debugger: Debugger) -> None:
        empty = tr("Click a stat on a host's card, or any event, to see why it is so.")
        session = debugger.session
        super().__init__(debugger, empty, session.selection_changed, session.trace_grew)
        self._shown: object = None
        self._lines: list[Line] = []

    def lines(self) -> Steps[list[Line]]:
        debugger, trace, question = self.debugger, self.session.trace, self.debugger.question
        if question.seq is not None and trace.first <= question.seq < trace.end:
            if self._shown == (trace, question.seq):
                return at_once(self._lines)
            return at_once(explain_record(debugger.narrator, question.seq))
        if question.host and question.attribute:
            return at_once(
                explain_attribute(
                    debugger.narrator, debugger.moment, question.host, question.attribute
                )
            )
        return at_once([])

    def present(self, lines: list[Line]) -> None:
        question = self.debugger.question
        subject = (
            (question.host, question.attribute)
            if question.seq is None
            else (self.session.trace, question.seq)
        )
        if lines is not self._lines:
            self.tree.show_lines(lines, from_top=subject != self._shown)
        self._shown, self._lines = subject, lines
        self.set_empty(not lines)
