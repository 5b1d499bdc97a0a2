"""Sheets in the shapes that teams keep, and the way from them to a project."""

from pathlib import Path

from openpyxl import Workbook

from app.document import Document
from app.importing.converting import convert
from app.importing.mapping import Mapping
from app.importing.opening import open_sheets
from app.importing.own_sheets import is_own, read_own
from app.importing.planning import plan_import
from app.importing.suggesting import suggest
from app.jobs import Progress

EXAMPLE_MAPPING = Path(__file__).parents[2] / "docs" / "mappings" / "mmo.mapping.json"


def write_workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def team_sheets(count=3):
    """Buffs under six header rows, joined to effects whose arguments depend on their kind."""
    names = "id name desc ms interval effect_list add_type max_layer classify_map element icon"
    labels = "id 名称 BUFF描述 持续时长 间隔 BUFF效果 叠加方式 叠加最大层数 类型码 元素 图标"
    arguments = [f"eff_arg{number}" for number in range(1, 9)]
    buffs = [
        [20000, "加攻", "增加攻击", 2000, 0, "1;4", "替换", 1, None, "无", "buff_1"],
        [20001, "护盾", "添加护盾", 5000, 0, 2, "自身互斥", 1, "103;5", "冰", "buff_2"],
        [20002, "流血", None, -1, 1000, 3, "独立新增", 3, None, "火", "buff_1"],
        *([20000 + n, f"塔层{n}", None, 1000 + n, None, 1, "替换", 1] for n in range(3, count)),
    ]
    return {
        "buff": [
            names.split(),
            [None] * 6 + ["[def]|buff.xlsx|叠加方式"],
            ["value"] * 11,
            [],
            [],
            labels.split(),
            *buffs,
        ],
        "effect": [
            ["id", "effect_name", *arguments],
            ["value"] * 10,
            ["id", "效果"],
            [1, "添加属性", 2, 15, 103, 2000],
            [2, "吸收伤害", 3000, 1, "`0"],
            [3, "dot伤害", 11000],
            [4, "删除技能", 10000001],
            [5, "添加属性", 2, 1],
        ],
    }


def read(path, mapping=None):
    sheets = open_sheets(path, Progress())
    if isinstance(mapping, dict):
        mapping = Mapping.model_validate(mapping)
    if mapping is None and is_own(sheets):
        return read_own(sheets, Progress())
    return convert(sheets, mapping or suggest(sheets), Progress())


def imported(path, mapping=None, into=None):
    """(the document, the plan that was applied to it)."""
    document, found = into or Document.empty(), read(path, mapping)
    assert found.questions == []
    plan = plan_import(document.files, found, Progress())
    plan.apply(document)
    return document, plan


def reported(plan, *severities):
    """{cell: message}."""
    chosen = severities or ("error", "warning")
    return {str(note.place): str(note.message) for note in plan.notes if note.severity in chosen}
