"""Whatever is clicked and typed, the form carries on and it all undoes."""

import random

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTextEdit, QWidget, QWidgetItem

pytestmark = pytest.mark.features("ui.editor")
TEXTS = ["", "0", "-3", "1.5s", "pick(1, 2, 3)", "source.", "#debuff", "base", "1/0", "9" * 400]


def poke(designer, widget, rng):
    if isinstance(widget, QTextEdit):
        widget.setFocus()
        widget.selectAll()
        widget.insertPlainText(rng.choice(TEXTS))
        QTest.keyClick(widget, rng.choice([Qt.Key.Key_Return, Qt.Key.Key_Up, Qt.Key.Key_End]))
    elif isinstance(widget, QComboBox):
        widget.setCurrentIndex(rng.randrange(widget.count()))
    else:
        widget.click()
        if menu := QApplication.activePopupWidget():
            menu.close()
            rng.choice(menu.actions()).trigger()
    designer.activate()


def test_random_editing_undoes_to_the_same_files(designer):
    tick = {"on": "tick", "every_ms": 1000, "effects": [{"kind": "damage", "amount": "vars.a"}]}
    designer.open(
        {"id": "child", "parent": "base"}, {"id": "base", "vars": {"a": 1}, "triggers": [tick] * 2}
    )
    document, rng = designer.session.document, random.Random(1)
    before = document.files
    for _ in range(150):
        named = [each for each in designer.panel.form.findChildren(QWidget) if each.isVisible()]
        roles = ("field", "add", "remove", "grip", "more", "reset")
        usable = [
            each
            for each in named
            if each.objectName().startswith(roles) and each.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        poke(designer, rng.choice(usable), rng)
    designer.session.settling.emit()
    assert document.is_modified
    while document.undo_label:
        document.undo()
    assert document.files == before


def test_no_wrapper_of_a_layout_item_outlives_its_widget(designer):
    """Such a wrapper corrupts the heap once its address is used again."""

    def wrappers():
        return sum(isinstance(each, QWidgetItem) for each in shiboken6.getAllValidWrappers())

    before = wrappers()
    designer.open({"id": "a", "vars": {"a": 1, "b": 2}})
    designer.click("remove:vars.b")
    assert wrappers() <= before
