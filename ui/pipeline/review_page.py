"""The wizard's last page: what would change, and what was not understood."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QSplitter,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.importing.placing import Update
from app.importing.planning import Plan
from app.review.changes import value_text
from ui.pipeline.controls import tree, tree_item
from ui.pipeline.notes import NotesView
from ui.text import plain_label, shown, tr
from ui.theme import icon

_MOST_LISTED = 1000
_OPEN_UP_TO = 200


class ReviewPage(QWidget):
    def __init__(self, project_name: str) -> None:
        super().__init__()
        self.plan = Plan()
        self._ticks: dict[int, QTreeWidgetItem] = {}
        self.summary, self.report_title = plain_label(), plain_label()
        for label in (self.summary, self.report_title):
            font = label.font()
            font.setBold(True)
            label.setFont(font)
        self.destination = QComboBox()
        self.destination.addItems(
            [tr("The open project, {name}", name=project_name), tr("A new project")]
        )
        self.destination.setAccessibleName(tr("Import into"))
        self.changes = tree(
            tr("Definition"), tr("In the project"), tr("After the import"), flat=False
        )
        self.changes.setColumnWidth(0, 360)
        self.changes.setColumnWidth(1, 300)
        self.notes = NotesView()

        heading = QHBoxLayout()
        heading.addWidget(self.summary, 1)
        heading.addWidget(plain_label(tr("Import into")))
        heading.addWidget(self.destination)
        report = QWidget()
        below = QVBoxLayout(report)
        below.setContentsMargins(0, 6, 0, 0)
        below.addWidget(self.report_title)
        below.addWidget(self.notes.view)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self.changes)
        self._splitter.addWidget(report)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(heading)
        layout.addWidget(self._splitter, 1)

    @property
    def is_into_new_project(self) -> bool:
        return self.destination.currentIndex() == 1

    def ticked(self) -> list[Update]:
        unticked = {
            at for at, item in self._ticks.items() if item.checkState(0) != Qt.CheckState.Checked
        }
        return [each for at, each in enumerate(self.plan.updates) if at not in unticked]

    def show_plan(self, plan: Plan) -> None:
        self.plan, self._ticks = plan, {}
        self.summary.setText(shown(plan.summary))
        self.changes.clear()
        changed = [(at, each) for at, each in enumerate(plan.updates) if each.changes is not None]
        added = [each for each in plan.updates if each.changes is None]
        items = [self._changed(*each) for each in changed[:_MOST_LISTED]]
        self._group("pencil", tr("Changed"), len(changed), items)
        if len(changed) <= _OPEN_UP_TO:
            self.changes.expandAll()
        items = [
            tree_item(_title(*e[:2]), "", str(e.data.get("name") or ""))
            for e in added[:_MOST_LISTED]
        ]
        self._group("plus", tr("Added"), len(added), items)
        items = [tree_item(_title(*key)) for key in plan.absent[:_MOST_LISTED]]
        self._group(
            "pin-outline", tr("Only in the project, and kept"), len(plan.absent), items, False
        )

        doubtful = sum(note.severity != "info" for note in plan.notes)
        title = tr("Not understood: {count:,}", count=doubtful)
        self.report_title.setText(title if doubtful else tr("Every cell was understood."))
        self.notes.show(plan.notes)
        self.notes.view.setVisible(bool(plan.notes))
        self._splitter.setSizes([300, 260 if doubtful else 110 if plan.notes else 1])

    def _changed(self, position: int, update: Update) -> QTreeWidgetItem:
        item = self._ticks[position] = tree_item(
            _title(*update[:2]), str(update.data.get("name") or "")
        )
        item.setCheckState(0, Qt.CheckState.Checked)
        for change in update.changes or ():
            item.addChild(
                tree_item(change.field, value_text(change.before), value_text(change.after))
            )
        for part in update.kept:
            item.addChild(tree_item(part, tr("added in the studio"), tr("kept")))
        return item

    def _group(
        self,
        icon_name: str,
        title: str,
        count: int,
        items: list[QTreeWidgetItem],
        is_open: bool = True,
    ) -> None:
        if count:
            group = tree_item(f"{title} ({count:,})")
            group.setIcon(0, icon(icon_name))
            group.addChildren(items)
            if count > len(items):
                group.addChild(tree_item(tr("and {count:,} more", count=count - len(items))))
            self.changes.addTopLevelItem(group)
            group.setExpanded(is_open)


def _title(section: str, name: str) -> str:
    return name if section == "buffs" else f"{section}[{name}]"
