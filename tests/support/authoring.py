"""Uses the menus, the library and the editor as a mouse and keyboard would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QWidget

from tests.support.hosts import LEFT


def click_in_menu(studio, menu, action):
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    studio.settle()


def pick_from_menu_bar(studio, name, action_id):
    bar, menu = studio.window.menuBar(), studio.menu(name)
    QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(menu.menuAction()).center())
    click_in_menu(studio, menu, studio.action(action_id))


def in_editor(studio, name):
    found = studio.show_panel("editor").findChildren(QWidget, name)
    return next(each for each in found if each.isVisible())


def type_into(studio, path, text):
    field = in_editor(studio, f"field:{path}")
    field.setFocus()
    if not isinstance(field, QComboBox):
        QTest.keySequence(field, "Ctrl+A")
    QTest.keyClicks(field, f"{text}\r")
    studio.settle()


def add(studio, path, kind):
    QTest.mouseClick(in_editor(studio, f"add:{path}"), LEFT)
    menu = QApplication.activePopupWidget()
    click_in_menu(studio, menu, next(each for each in menu.actions() if each.objectName() == kind))


def new_buff(studio, name):
    studio.press("Ctrl+B")
    dialog = studio.dialog()
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    studio.finish()
    type_into(studio, "name", name)
    type_into(studio, "id", name.lower())


def drag_from_library(studio, name):
    view = studio.show_panel("library").findChild(QAbstractItemView)
    model = view.model()
    return model.mimeData(model.match(model.index(0, 0), Qt.ItemDataRole.DisplayRole, name))
