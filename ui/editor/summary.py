"""What the selected entry does: in plain words, and for a buff as a small timeline."""

from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from app.describing import describe, filled
from app.forms.entries import EntryForm
from app.forms.present import PresentValues
from app.forms.specs import summary_of
from app.forms.staging import preview
from app.session import Session
from app.timeline import RowKey
from buffruntime.model import Buff, Skill
from buffruntime.model.walking import Path
from ui.text import shown, tr, translate
from ui.theme import colors
from ui.timeline.strip import TraceStrip
from ui.widgets import Refresher
from ui.widgets.layouts import column


class Summary(QWidget):
    field_chosen = Signal(object)
    """A line was clicked. It carries the path of the field that the line tells of."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._html = ""
        self._paths: list[Path] = []
        self._previewed: tuple[object, object] = (None, None)
        self.strip: TraceStrip | None = None
        self.words = QTextBrowser(openLinks=False)
        self.words.setObjectName("description")
        self.words.setAccessibleName(tr("What it does"))
        self.words.setFrameShape(QFrame.Shape.NoFrame)
        self.words.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.words.setMinimumHeight(40)
        self.words.document().setDocumentMargin(6)
        self.words.anchorClicked.connect(self._choose)
        self._layout = column(self, 0)
        self._layout.addWidget(self.words, 1)
        changes = (session.document_changed, session.selection_changed, session.cursor_moved)
        self._refresher = Refresher(self, self._refresh, *changes, every_ms=120)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresher.request()
            if self.isVisible():
                self._refresher.flush()

    def _refresh(self) -> None:
        address, document = self._session.selection.entry, self._session.document
        if address is None:
            return
        form = EntryForm(document, address)
        key = form.child("id").value
        is_first = isinstance(key, str) and document.find(address.section, key) == address
        entry = document.project.section(address.section).get(key) if is_first else None
        if isinstance(entry, Buff | Skill):
            self._write(self._description(entry, form))
        elif entry is None:
            self._write(_muted(tr("It is left out of the run until its errors are fixed.")))
        elif address.section == "scenarios":
            self._write(_muted(tr("Its steps are edited in the Steps panel and on the timeline.")))
        else:
            self._write(_muted(translate(summary_of(form.model))))
        if isinstance(entry, Buff):
            self._preview(entry)
        if self.strip:
            self.strip.setVisible(isinstance(entry, Buff))

    def _description(self, entry: Buff | Skill, form: EntryForm) -> str:
        lines = describe(entry, form.document.project)
        self._paths = [line.path for line in lines]
        own = filled(entry.description or "", PresentValues(self._session, form).number)
        style = f"color: {colors().text.name()}; text-decoration: none"
        return (_muted(tr("“{description}”", description=own)) if own else "") + "".join(
            f'<div style="margin-left: {12 * line.depth}px">{"• " * line.depth}'
            f'<a href="#{at}" style="{style}">{escape(shown(line.text))}</a></div>'
            for at, line in enumerate(lines)
        )

    def _write(self, html: str) -> None:
        if html != self._html:
            self._html, scrolled = html, self.words.verticalScrollBar().value()
            self.words.setHtml(html)
            self.words.verticalScrollBar().setValue(scrolled)

    def _choose(self, url: QUrl) -> None:
        self.field_chosen.emit(self._paths[int(url.fragment())])

    def _preview(self, buff: Buff) -> None:
        project = self._session.document.project
        if self._previewed[0] is project and self._previewed[1] is buff:
            return
        self._previewed = project, buff
        if self.strip is None:
            self.strip = TraceStrip()
            self._layout.addWidget(self.strip)
        trace, end_ms, cast = preview(project, buff, self._session.scenario_id)
        attributes = [each.attribute for each in buff.modifiers[:1]]
        rows = {RowKey("buff", cast.host, buff.id)}
        rows.update(RowKey("attribute", cast.host, each) for each in attributes)
        self.strip.show_trace(trace, end_ms, rows.__contains__, attributes)


def _muted(text: str) -> str:
    return (
        f'<div style="color: {colors().muted.name()}; white-space: pre-wrap">{escape(text)}</div>'
    )
