"""The editor of a model: its fields in groups, with the rare ones folded away."""

from typing import cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from app.forms.entries import Field
from app.forms.layout import Standing, groups_of, is_block, standings
from app.forms.specs import specs_of
from ui.forms.base import Editor, Form, arrange
from ui.forms.parts import Heading, Link, Note
from ui.forms.rows import Row
from ui.text import plain_tooltip, tr, translate
from ui.widgets.layouts import column


class RecordEditor(QWidget):
    """Headline fields go into `header`, if there is one. `strays` lists the unknown keys."""

    field: Field

    def __init__(self, form: Form, strays: QWidget, header: QBoxLayout | None = None) -> None:
        super().__init__()
        self._form, self._strays, self._header = form, strays, header
        self._place: object = None
        self._rows: dict[tuple[str, bool], Row] = {}
        self._headings: dict[str, Heading] = {}
        self._folds: dict[int, Link] = {}
        self._unfolded: set[int] = set()
        self._seen: set[str] = set()
        """Rare fields that have been on show. They stay, even if their value goes."""
        self._note = Note()
        self._body = column()
        layout = column(self)
        layout.addWidget(self._note)
        layout.addLayout(self._body)
        layout.addWidget(strays)

    def show_field(self, field: Field) -> None:
        self.field = field
        if (place := (field.entry, field.path, field.model)) != self._place:
            self._place, self._seen = place, set()
            self._unfolded.clear()
        standing = self._standings()
        headlines: list[QWidget] = []
        body: list[QWidget] = []
        for group, (heading, keys) in enumerate(groups_of(field.model)):
            folded = [key for key in keys if standing[key] == "folded"]
            wanted = ("shown", "folded") if group in self._unfolded else ("shown",)
            shown = [key for key in keys if standing[key] in wanted]
            is_headed = bool(shown) and is_block(field.child(shown[0]).spec.control)
            if heading and (shown or folded) and not is_headed:
                body.append(self._heading(heading))
            for key in shown:
                member = field.child(key)
                is_headline = self._header is not None and "headline" in member.spec.hints
                (headlines if is_headline else body).append(self._row(member, is_headline))
            if folded:
                body.append(self._fold(group, folded))
        arrange(self._body, body)
        if self._header is not None:
            arrange(self._header, headlines)
        self._note.setObjectName(f"note:{field.name}")
        self._note.report(field.own_problems)
        cast(Editor, self._strays).show_field(field)

    def _standings(self) -> dict[str, Standing]:
        path, standing = self.field.path, standings(self.field)
        for key in standing:
            member = self.field.child(key)
            row = self._rows.get((key, False))
            is_typed_in = row is not None and row.editor.hasFocus() and key in self._seen
            is_revealed = self._form.revealed[: len(path) + 1] == member.path
            if member.path in self._form.omitted:
                standing[key] = "moot"
            elif is_typed_in or is_revealed or (standing[key] == "folded" and key in self._seen):
                standing[key] = "shown"
            if standing[key] == "shown":
                self._seen.add(key)
        return standing

    def _row(self, member: Field, is_headline: bool) -> Row:
        key = (str(member.step), is_headline)
        if key not in self._rows:
            self._rows[key] = Row(self._form, labelled=not is_headline)
        self._rows[key].show_field(member)
        return self._rows[key]

    def _heading(self, text: str) -> Heading:
        if text not in self._headings:
            self._headings[text] = Heading(translate(text))
        return self._headings[text]

    def _fold(self, group: int, keys: list[str]) -> Link:
        if group not in self._folds:
            self._folds[group] = Link("chevron-right", "muted")
            self._folds[group].clicked.connect(lambda: self._form.run(lambda: self._toggle(group)))
        fold, is_open = self._folds[group], group in self._unfolded
        labels = ", ".join(translate(specs_of(self.field.model)[key].label) for key in keys)
        fold.icon_name = "chevron-up" if is_open else "chevron-right"
        fold.set_words(tr("Hide unused options") if is_open else labels)
        fold.setToolTip(plain_tooltip(labels))
        fold.setObjectName(f"more:{self.field.child(keys[0]).name}")
        return fold

    def _toggle(self, group: int) -> None:
        self._unfolded ^= {group}
        self._seen.clear()
        self.show_field(self.field)
