"""What teams call things, in English and Chinese."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Final

from app.importing.mapping import TARGETS, Unit
from app.sheets.grid import Cell, folded, text_of

_HEADINGS: Final = {
    "id": "key code identifier 编号 唯一id 唯一标识 标识 主键 配置id",
    "name": "title displayname label 名称 名字 名 显示名 显示名称",
    "description": "desc tooltip 描述 说明 效果描述 效果说明",
    "parent": "basedon inherits 继承 父级 父id",
    "tags": "tag 标签 标签列表",
    "color": "colour 颜色",
    "duration_ms": "duration time lifetime continuetime lasttime totaltime length lasts"
    " dur 持续秒数 持续时间 持续时长 时长 持续 时间",
    "duration_turns": "turns rounds 持续回合 持续回合数 回合 回合数",
    "max_duration_ms": "maxduration 最大持续时间 最长持续时间",
    "max_stacks": "maxstack stacklimit stackcap maxlayer maxlayers maxstackcount"
    " 最大层数 叠加层数 叠加最大层数 最大叠加层数 最大叠加 层数上限 叠加上限 层数",
    "strategy": "addtype stacktype stacking stackrule onreapply 叠加方式 叠加类型 叠加规则",
    "instant": "isinstant 瞬时",
    "innate": "isinnate 固有",
    "unremovable": "undispellable 不可驱散 不可移除",
    "strength": "强度",
    "level": "lv lvl rank 等级",
    "tick_ms": "tick interval period tickinterval tickperiod ticktime every"
    " 间隔 间隔时间 作用间隔 作用间隔时间 生效间隔 触发间隔 周期",
    "tick_damage": "damage dmg damagepertick 伤害 每跳伤害 每次伤害",
    "tick_heal": "heal healing healpertick 治疗 治疗量 每跳治疗",
    "shield": "absorb 护盾 护盾值",
    "modifier": "value amount 数值 属性值",
    "modifier_attribute": "attribute stat attr 属性 属性名",
    "modifier_op": "op operation 运算 运算方式",
    "effects": "effect effectlist effectids 效果 效果列表",
}
_FIELDS: Final = {folded(field): field for field in TARGETS} | {
    word: field for field, words in _HEADINGS.items() for word in words.split()
}
_UNITS: Final[dict[Unit, str]] = {
    "ms": "ms msec millis millisecond milliseconds 毫秒",
    "s": "s sec secs second seconds 秒",
    "min": "min mins minute minutes 分钟",
    "h": "h hour hours 小时",
}
_UNIT_OF: Final = {word: unit for unit, words in _UNITS.items() for word in words.split()}
_WORD: Final = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|毫秒|秒|分钟|小时")
_REMARK: Final = re.compile(r"[(\[【].*|\n.*", re.DOTALL)
_TYPE: Final = re.compile(
    r"(u?int\d*|integer|long|short|float|double|number|string|str|text|bool|boolean|value)"
    r"\??(\[\])?([#&(].*)?|list<.*>"
)

ENDLESS: Final = frozenset(
    "-1 endless forever permanent infinite infinity inf ∞ 永久 无限 永续".split()  # noqa: SIM905
)
TOTALS: Final = frozenset(("total", "totals", "sum", "合计", "总计"))
EFFECT_SHEETS: Final = frozenset(
    ("effect", "effects", "buffeffect", "buffeffects", "效果", "效果表")
)
KIND_COLUMNS: Final = frozenset(
    ("kind", "type", "effect", "effectname", "effecttype", "cmd", "效果", "类型", "效果类型")
)
SEPARATELY: Final = {"scope": "application"}
VALUES: Final[dict[str, dict[str, Any]]] = {
    "strategy": {
        **dict.fromkeys(("替换", "覆盖", "override", "overwrite"), "replace"),
        **dict.fromkeys(("刷新", "刷新时间", "重置持续时长", "重置时间", "reset"), "refresh"),
        **dict.fromkeys(("增加时长", "延长", "延长时间"), "extend"),
        **dict.fromkeys(("叠加", "叠层"), "stack"),
        **dict.fromkeys(("忽略", "拒绝", "ignore"), "reject"),
        **dict.fromkeys(("独立", "独立新增", "independent"), SEPARATELY),
    },
    "modifier_op": {
        **dict.fromkeys(("+", "flat", "加", "加法", "固定值"), "add"),
        **dict.fromkeys(("%", "pct", "百分比"), "percent"),
        **dict.fromkeys(("*", "mul", "乘", "乘法"), "multiply"),
        **dict.fromkeys(("=", "set", "覆盖"), "replace"),
    },
}


def field_named(heading: Cell) -> str | None:
    """The field that a heading such as `Buff duration (s)` or `持续时长（ms）` stands for."""
    if not isinstance(heading, str) or len(heading) > 200:
        return None
    text = _REMARK.sub("", unicodedata.normalize("NFKC", heading))
    word = re.sub(r"^(buff|status|状态|是否)(?=.)", "", folded(text).strip("#*:/"))
    if word in _FIELDS:
        return _FIELDS[word]
    if word == "ms":
        return "duration_ms"
    stem, unit = _without_unit(word)
    return _FIELDS[stem] if unit else None


def unit_named(heading: Cell) -> Unit | None:
    """The one unit of time that a heading mentions."""
    text = unicodedata.normalize("NFKC", text_of(heading))
    words = [word.lower() for word in _WORD.findall(re.sub("['’]s", "", text))]
    units = {_UNIT_OF[word] for word in words if word in _UNIT_OF}
    units -= {"min"} if words[:1] == ["min"] else set()  # as in “min duration”
    if (
        not units
        and (unit := _without_unit(folded(text))[1])
        and not text.lower().endswith(("durations", "times", "ticks", "intervals", "periods"))
    ):
        return unit
    return units.pop() if len(units) == 1 else None


def is_units(row: Sequence[Cell]) -> bool:
    """Whether it is a header row such as `-, (s), ms, %`."""
    words = {folded(cell).strip("()[]-—%") for cell in row}
    return any(row) and all(not word or word in _UNIT_OF for word in words)


def is_type(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_TYPE.fullmatch(cell.lower()))


def _without_unit(word: str) -> tuple[str, Unit | None]:
    for ending, unit in _UNIT_OF.items():
        stem = word.removesuffix(ending).rstrip("/,:").removesuffix("in")
        if word.endswith(ending) and _FIELDS.get(stem, "").endswith("_ms"):
            return stem, unit
    return word, None
