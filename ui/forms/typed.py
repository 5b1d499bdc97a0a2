"""The editor of every field that is typed: text, numbers, times, references, tags and formulas."""

from functools import cached_property
from typing import Any, Final

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHideEvent, QKeyEvent

from app.document import ABSENT
from app.forms import levels
from app.forms.completing import Completion, complete
from app.forms.entering import Verdict, is_name, judge, land
from app.forms.entries import Field
from app.forms.nudging import can_nudge, nudged
from app.forms.options import detail_of, has_options, is_closed
from app.forms.spelling import same, spell
from buffruntime.text import Text, TextError
from ui import dialogs
from ui.forms.base import Form
from ui.forms.box import Box
from ui.forms.dragging import Drag
from ui.forms.suggestions import Suggestions
from ui.text import plain_tooltip, shown, tr, translate
from ui.theme import icon
lazy from ui.forms.renaming import rename_with_progress

_PIXELS_PER_STEP: Final = 6
_SOUND: Final = Verdict(True)
_Key = Qt.Key
_ROWS: Final[dict[int, int]] = {
    _Key.Key_Down: 1,
    _Key.Key_Up: -1,
    _Key.Key_PageDown: 10,
    _Key.Key_PageUp: -10,
}


class FieldBox(Box):
    judged = Signal()
    """`verdict` or `complaint` is another."""

    field: Field

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.verdict = _SOUND
        """On typed text that has not landed."""
        self._form = form
        self._place_shown: object = None
        self._value: Any = ABSENT
        self._text = ""
        self._completion = Completion(0, 0, [])
        self._dragged = ("", 0)
        self.textChanged.connect(self._on_typing)
        self.drag_by(Drag(self.button)).clicked.connect(self.press_button)

    def show_field(self, field: Field) -> None:
        self.field = field
        place = (field.entry, field.name, field.spec.shape)
        if place != self._place_shown:
            self.is_multiline = field.spec.control == "prose"
            self.setPlaceholderText(translate(field.spec.hints.get("empty", "")))
        if place != self._place_shown or not same(field.effective, self._value):
            self._place_shown = place
            self._show_value()
        self._decorate()

    @property
    def complaint(self) -> Text | None:
        """What is wrong with the typed text. A word that is being completed is not wrong yet."""
        return None if self._is_listing else self.verdict.error

    def drag_by(self, drag: Drag) -> Drag:
        drag.started.connect(self._start_drag)
        drag.moved.connect(self._drag)
        drag.ended.connect(self.finish)
        return drag

    def finish(self) -> None:
        """Lands the text whatever it is, and ends the run of edits that undo as one."""
        self.close_list()
        if not self._form.is_current:
            return
        if not self.verdict.ready:
            self._land()
        self.field.entry.document.end_merging()

    def press_button(self) -> None:
        self.setFocus()
        if self._is_listing:
            self.close_list()
        elif has_options(self.field) or self.field.spec.control == "formula":
            self._suggest(asked=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        is_enter = key in (_Key.Key_Return, _Key.Key_Enter)
        if self._is_listing and key in _ROWS:
            self._list.step(_ROWS[key])
        elif self._is_listing and key == _Key.Key_Escape:
            self.close_list()
        elif is_enter and self._is_listing and self._list.chosen and self._accept():
            pass
        elif is_enter and not self.is_multiline:
            self._confirm()
        elif key == _Key.Key_Escape and is_name(self.field):
            self._show_value()
        elif key == _Key.Key_Space and held & Qt.KeyboardModifier.ControlModifier:
            self._suggest(asked=True)
        elif key in (_Key.Key_Up, _Key.Key_Down) and self._arrows_nudge(held):
            steps = -_ROWS[key] * (10 if held & Qt.KeyboardModifier.ShiftModifier else 1)
            self._enter(nudged(self.field.spec, self._text, self.caret, steps))
        elif key == _Key.Key_Down and has_options(self.field):
            self._suggest(asked=True)
        else:
            self.close_list()
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        completed = forward and self._is_listing and self._accept()
        if completed and self.field.spec.control in ("formula", "prose"):
            return True
        return super().focusNextPrevChild(forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.close_list()
        away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if event.reason() not in away and self.isVisible() and self._form.is_current:
            self._leave()
            self._show_value()

    def hideEvent(self, event: QHideEvent) -> None:
        self.close_list()
        super().hideEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in menu.actions():
            if action.objectName() in ("edit-undo", "edit-redo"):
                menu.removeAction(action)
        if levels.can_tabulate(self.field):
            menu.addSeparator()
            action = menu.addAction(tr("Make a table of levels"))
            action.setObjectName("tabulate")
            action.triggered.connect(lambda: self._form.run(lambda: levels.tabulate(self.field)))
        menu.popup(event.globalPos())

    def _show_value(self) -> None:
        self._value = self.field.effective
        self._text = spell(self.field.spec, self._value)
        self.replace_text(self._text)
        self._text = self.text()
        self.close_list()
        self._judge(_SOUND)

    def _on_typing(self) -> None:
        # An input method's unfinished characters come here too, with the text unchanged.
        if self.text() != self._text:
            self._take_text()
            self._suggest(asked=False)

    def _enter(self, text: str) -> None:
        self._text = text
        self.replace_text(text)
        self._take_text()

    def _take_text(self) -> None:
        self._text = self.text()
        verdict = judge(self.field, self._text)
        if verdict.ready:
            self._land()
        else:
            self._judge(verdict)

    def _land(self) -> None:
        self.verdict = _SOUND  # first, since an edit can move the focus and so finish again
        try:
            land(self.field, self._text)
        except TextError as refusal:
            self._form.studio.notify(shown(refusal.text))
            self._judge(Verdict(False, refusal.text))
            return
        self._value = self.field.effective
        self._form.update_now()
        self._judge(_SOUND)

    def _leave(self) -> None:
        """As `finish`, when nothing waits for the edit, so that a long one can show progress."""
        field = self.field
        is_renamed = is_name(field) and self._text.strip() != field.value and not self.verdict.ready
        if is_renamed and self._form.is_current and dialogs.is_large(field.entry.document):
            self.verdict = _SOUND
            self._form.studio.spawn(self._rename(field, self._text))
        self.finish()

    async def _rename(self, field: Field, name: str) -> None:
        studio, place = self._form.studio, self._place_shown
        try:
            await rename_with_progress(studio.window, field, name)
        except TextError as refusal:
            studio.notify(shown(refusal.text))
            if studio.window.focusWidget() is self and self._place_shown == place:
                self._enter(name)
                self._judge(Verdict(False, refusal.text))

    def _confirm(self) -> None:
        if self.field.problems:
            self.verdict = Verdict(False)  # the same text may read as a better value
        self._leave()
        if self.verdict.ready:
            self._show_value()

    def _judge(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if not verdict.ready:
            self._form.held = self
        self._decorate()
        self.judged.emit()

    def _decorate(self) -> None:
        field, verdict = self.field, self.verdict
        problems = field.problems if verdict.ready else []
        spans = [each.span for each in problems] + [verdict.span]
        is_faulty = verdict.error is not None or any(each.severity == "error" for each in problems)
        self.mark(is_faulty, [span for span in spans if span])
        if not verdict.ready or field.spec.control != "formula" or not isinstance(self._value, str):
            self.set_aside(detail_of(field) if verdict.ready else "")
        self.dress_button()

    def dress_button(self) -> None:
        lists, drags = has_options(self.field), can_nudge(self.field.spec, self._text)
        self.show_button(lists or drags or self.field.spec.control == "formula")
        if self.button.isHidden():
            return
        if lists:
            name, tip = "menu-down", tr("Choose from a list (Down)")
        elif drags:
            name, tip = "arrow-left-right", tr("Drag sideways to change the number (Up, Down)")
        else:
            name, tip = "function-variant", tr("List what a formula may use here (Ctrl+Space)")
        self.button.setIcon(icon(name, "muted"))
        self.button.setToolTip(plain_tooltip(tip))
        shape = Qt.CursorShape
        self.button.setCursor(shape.SizeHorCursor if drags else shape.ArrowCursor)

    def _arrows_nudge(self, held: Qt.KeyboardModifier) -> bool:
        """In a formula of several lines they move the caret, unless Alt is held."""
        is_one_line = self.document().firstBlock().layout().lineCount() <= 1
        wanted = is_one_line or bool(held & Qt.KeyboardModifier.AltModifier)
        return wanted and can_nudge(self.field.spec, self._text)

    def _start_drag(self) -> None:
        self.setFocus()
        self.finish()
        self._dragged = (self._text, self.caret)

    def _drag(self, offset: QPoint) -> None:
        text, caret = self._dragged
        if can_nudge(self.field.spec, text):
            moved = nudged(self.field.spec, text, caret, int(offset.x() / _PIXELS_PER_STEP))
            if moved != self._text:
                self._enter(moved)

    @cached_property
    def _list(self) -> Suggestions:
        suggestions = Suggestions(self)
        suggestions.clicked.connect(self._accept)
        return suggestions

    @property
    def _is_listing(self) -> bool:
        return bool(self._completion.options)

    def close_list(self) -> None:
        if self._is_listing:
            self._completion = Completion(0, 0, [])
            self._list.hide()
            self.judged.emit()

    def _suggest(self, asked: bool) -> None:
        completion = complete(self.field, self._text, self.caret, asked)
        texts = [option.text for option in completion.options]
        typed = self._text[completion.start : completion.end]
        if not texts or not self.isVisible() or (texts == [typed] and not asked):
            self.close_list()
            return
        # Enter must not turn free text, or a field that was emptied, into a suggestion.
        guesses = self.field.spec.control == "formula" or (is_closed(self.field) and typed)
        is_new_tag = typed.startswith("#") and not texts[0].startswith(typed)
        first = 0 if guesses and not (asked or is_new_tag or self.verdict.ready) else -1
        self._completion = completion
        self._list.offer(completion.options, texts.index(typed) if typed in texts else first)
        self.judged.emit()

    def _accept(self) -> bool:
        """Puts the chosen suggestion in, and says whether the typing goes on."""
        (start, end, _), option = self._completion, self._list.chosen
        self.close_list()
        if option is None or option.text == self._text[start:end]:
            return False
        self._enter(self._text[:start] + option.text + self._text[end:])
        self.setTextCursor(self.span(start + len(option.text), start + len(option.text)))
        if self.field.spec.control in ("text", "number"):
            self.finish()
        elif option.text.endswith((".", "'")):
            self._suggest(asked=False)
        return True
