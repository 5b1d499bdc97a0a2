"""The child sheet of effects: how it is joined, what each kind does, and the table of stats."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from app.importing.draft import Draft
from app.importing.mapping import Deed, EffectRule, Effects, Stat
from buffruntime.model.triggers import EVENT_MOMENTS, LIFECYCLE_MOMENTS
from ui.pipeline.controls import (
    fill,
    line,
    named,
    ops,
    picker,
    row_number,
    scale_line,
    table,
    tree,
    tree_item,
)
from ui.text import plain_label, tr
from ui.theme import colors
from ui.widgets import EmptyState

_MOST_STATS = 200


class EffectsTab(QWidget):
    def __init__(self, draft: Draft, edited: Callable[[], None]) -> None:
        super().__init__()
        self._draft, self._edited = draft, edited
        self.controls: dict[str, Any] = {}
        self._stack = QStackedLayout(self)
        self._build()

    def _build(self) -> None:
        draft, effects, grid = self._draft, self._draft.mapping.effects, self._draft.effect_grid
        page = QWidget()
        layout, joins = QVBoxLayout(page), QHBoxLayout()
        layout.addLayout(joins)

        def add(key: str, title: str, control: QWidget) -> None:
            self.controls[key] = control
            control.setAccessibleName(title)
            joins.addWidget(plain_label(title))
            joins.addWidget(control)
            joins.addSpacing(12)

        others = named(each.name for each in draft.sheets if each is not draft.grid.sheet)
        name = grid.sheet.name if grid else None
        add("sheet", tr("Sheet"), picker({tr("None"): None} | others, name, self._set_sheet))
        if effects and grid:
            columns, link = named(grid.columns), draft.mapping.rule_for("effects")
            links = {tr("Its id"): None} | named(draft.grid.columns)
            add(
                "header_row",
                tr("Header row"),
                row_number(
                    grid.header_row + 1, len(grid.sheet.rows) - 1, partial(self._set_sheet, name)
                ),
            )
            add("link", tr("Buff's link"), picker(links, link and link.column, self._set_link))
            add(
                "key",
                tr("Effect's key"),
                picker(columns, effects.key, partial(self._set_join, effects, "key")),
            )
            add(
                "kind",
                tr("Kind of effect"),
                picker(columns, effects.kind, partial(self._set_join, effects, "kind")),
            )
            layout.addLayout(self._rules_area(effects), 1)
        else:
            layout.addWidget(
                EmptyState(tr("If the effects are rows of another sheet, choose it above.")), 1
            )
        joins.addStretch()
        if old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            old.deleteLater()
        self._stack.addWidget(page)

    def _rules_area(self, effects: Effects) -> QHBoxLayout:
        self._effects = effects
        self.kinds = tree(tr("Kind"), tr("Rows"), tr("Does"))
        self.kinds.setColumnWidth(0, 150)
        self.kinds.setColumnWidth(1, 46)
        panel = QWidget()
        panel.setFixedWidth(300)
        self._form = QFormLayout(panel)
        self._form.setContentsMargins(6, 0, 6, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.stats = table([tr("Stat code"), tr("Stat"), tr("Change"), tr("Multiply by")], [])
        header = self.stats.horizontalHeader()
        for column, width in ((0, 70), (2, 84), (3, 80)):
            header.setSectionResizeMode(column, header.ResizeMode.Fixed)
            header.resizeSection(column, width)
        area = QHBoxLayout()
        area.addWidget(self.kinds, 4)
        area.addWidget(panel)
        area.addWidget(self.stats, 5)
        self.kinds.currentItemChanged.connect(self._show_form)
        self._list_kinds(0)
        self._list_stats()
        return area

    def _set_sheet(self, name: str | None, header_row: int | None = None) -> None:
        grid = self._draft.effect_grid
        if header_row or name != (grid.sheet.name if grid else None):
            self._draft.set_effect_sheet(name, header_row)
            self._build()
            self.controls["header_row" if header_row else "sheet"].setFocus()
            self._edited()

    def _set_link(self, column: str | None) -> None:
        if column:
            self._draft.set_field(column, "effects")
        elif link := self._draft.mapping.rule_for("effects"):
            self._draft.set_field(link.column, None)
        self._edited()

    def _set_join(self, effects: Effects, key: str, column: str) -> None:
        setattr(effects, key, column)
        self._draft.adopt(self._draft.mapping)
        self._list_kinds(0)
        self._edited()

    def _list_kinds(self, current: int) -> None:
        self._rows = self._draft.effect_kinds()
        titles = {deed: title for title, deed in _deeds().items()}
        self.kinds.clear()
        for kind, count, rule in self._rows:
            item = tree_item(
                kind, str(count), titles.get(rule.does if rule else None, tr("Custom"))
            )
            item.setForeground(2, colors().text if rule else colors().muted)
            self.kinds.addTopLevelItem(item)
        if item_at := self.kinds.topLevelItem(min(current, len(self._rows) - 1)):
            self.kinds.setCurrentItem(item_at)

    def _show_form(self) -> None:
        while self._form.rowCount():
            taken = self._form.takeRow(0)
            for each in (taken.labelItem, taken.fieldItem):
                if each and (widget := each.widget()):
                    widget.hide()
                    widget.deleteLater()  # one of them may be the cause of this call
        row = self.kinds.currentIndex().row()
        if not 0 <= row < len(self._rows):
            return
        kind, _, rule = self._rows[row]
        self._add(
            "does", tr("Does"), picker(_deeds(), rule and rule.does, partial(self._set_deed, row))
        )
        if rule is None:
            return
        sample = self._draft.effect_sample(kind)
        columns = {"": None} | {
            f"{name}  ({text[:20]})" if text else name: name for name, text in sample.items()
        }
        if rule.does in ("stat", "apply"):
            title = tr("Stat code in") if rule.does == "stat" else tr("Buff id in")
            self._add(
                "target", title, picker(columns, rule.target, partial(self._set, rule, "target"))
            )
        if rule.does != "apply":
            self._add(
                "value",
                tr("Value in"),
                picker(columns, rule.value, partial(self._set, rule, "value")),
            )
            self._add(
                "scale",
                tr("Multiply by"),
                scale_line(rule.scale, partial(self._set, rule, "scale")),
            )
        if rule.does not in ("apply", "custom"):
            typed = line(
                rule.of,
                tr("Such as source.attack"),
                lambda text: self._set(rule, "of", text.strip() or None),
            )
            self._add("of", tr("And by formula"), typed)
        if rule.does in ("damage", "heal", "apply"):
            moments = named(sorted({"tick", *LIFECYCLE_MOMENTS, *EVENT_MOMENTS}))
            moments = {tr("Each tick, or else once"): None} | moments
            self._add("on", tr("When"), picker(moments, rule.on, partial(self._set, rule, "on")))
        another = QPushButton(tr("Add a rule for this kind"))
        another.setAutoDefault(False)
        another.clicked.connect(lambda: self._add_rule(row, rule))
        self._add("another", "", another)

    def _set_deed(self, row: int, deed: Deed | None) -> None:
        kind, _, rule = self._rows[row]
        if rule and deed:
            rule.does = deed
        elif deed:
            self._effects.rules.append(EffectRule(kind=kind, does=deed))
        else:
            self._effects.rules = [each for each in self._effects.rules if each is not rule]
        self._list_kinds(row)
        self.controls["does"].setFocus()
        self._list_stats()
        self._edited()

    def _add_rule(self, row: int, like: EffectRule) -> None:
        at = next(at for at, each in enumerate(self._effects.rules) if each is like)
        self._effects.rules.insert(at + 1, like.model_copy(update={"value": None, "target": None}))
        self._list_kinds(row + 1)
        self._edited()

    def _set(self, rule: EffectRule, key: str, value: object) -> None:
        setattr(rule, key, value)
        if key == "target":
            self._list_stats()
        self._edited()

    def _list_stats(self) -> None:
        codes = self._draft.stat_codes()[:_MOST_STATS]
        fill(self.stats, codes)
        for row, code in enumerate(codes):
            stat = self._effects.stats.get(code) or Stat(attribute="")
            change = partial(self._set_stat, code, stat)
            hint = code if code.isidentifier() else tr("not mapped")
            self.stats.setCellWidget(
                row, 1, line(stat.attribute, hint, partial(change, "attribute"))
            )
            self.stats.setCellWidget(row, 2, picker(ops(), stat.op, partial(change, "op")))
            self.stats.setCellWidget(row, 3, scale_line(stat.scale, partial(change, "scale")))

    def _set_stat(self, code: str, stat: Stat, key: str, value: object) -> None:
        setattr(stat, key, value)
        name = stat.attribute.strip() or (code if code.isidentifier() else "")
        if name:
            self._effects.stats[code] = stat.model_copy(update={"attribute": name})
        else:
            self._effects.stats.pop(code, None)
        self._edited()

    def _add(self, key: str, title: str, control: QWidget) -> None:
        self.controls[key] = control
        self._form.addRow(title, control)


def _deeds() -> dict[str, Deed | None]:
    return {
        tr("Not mapped"): None,
        tr("Changes a stat"): "stat",
        tr("Shields"): "shield",
        tr("Deals damage"): "damage",
        tr("Heals"): "heal",
        tr("Applies a buff"): "apply",
    }
