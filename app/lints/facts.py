"""What the lints need to know of one entry, worked out once for as long as it is unchanged."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from app.refactoring.mentions import Mention, in_formula
from buffruntime.loading.analysis import PLACEHOLDER
from buffruntime.loading.problems import Fault
from buffruntime.model import Buff, Entry, Skill
from buffruntime.model.effects import Absorb, AddStacks, Apply, Effect, Remove
from buffruntime.model.markers import IsFormula
from buffruntime.model.walking import walk
from buffruntime.text import Text

_LEVEL = re.compile(
    r"(?:[\s_.-]*(?:(?<![a-z])(?:lv|lvl|level|rank|tier))?[\s_.]*\d+级?|[\s_]+(?:i{1,3}|iv|vi{0,3}))$"
)
_CHANCE = re.compile(r"\bchance\(\s*(\d+(?:\.\d+)?)\s*\)")


@dataclass(slots=True)
class Facts:
    entry: Entry
    reads: set[tuple[str, str]] = field(default_factory=set)
    """(kind, name), as in a `Mention`, without following named formulas."""
    counted: set[str] = field(default_factory=set)
    """Selectors whose stacks it reads or spends."""
    applies: list[Apply] = field(default_factory=list)
    series: tuple[object, ...] | None = None
    """Equal for buffs that look like levels of one another."""
    faults: list[Fault] = field(default_factory=list)
    late_timers: list[Fault] = field(default_factory=list)
    """Faults unless something applies the buff with a duration of its own."""
    reads_all: bool = False
    """Whether a buff's own formulas read its stacks and every var, as is usual."""


def facts_of(entry: Entry) -> Facts:
    facts = Facts(entry)
    for path, marker, value, _ in walk(entry):
        if isinstance(marker, IsFormula) and isinstance(value, str):
            for mention in _mentions(value):
                facts.reads.add((mention.kind, mention.name))
                if mention.query == "stacks":
                    facts.counted.add(mention.name)
            for chance in _CHANCE.finditer(value):
                if float(chance[1]) > 1:
                    message = Text(
                        "A chance above 1 is certain. For {given}%, write {share:g}.",
                        given=chance[1],
                        share=float(chance[1]) / 100,
                    )
                    facts.faults.append(Fault(path, message, "warning", chance.span()))
    for text in PLACEHOLDER.findall(entry.description or ""):
        facts.reads.update(
            (each.kind, each.name) for each in _mentions(text) if each.kind == "vars"
        )
    effects = _effects(entry)
    for effect in effects:
        match effect:
            case Absorb():
                facts.reads.add(("vars", effect.name))
            case AddStacks():
                facts.counted.add(effect.buffs or entry.id)
            case Apply():
                facts.applies.append(effect)
    if isinstance(entry, Buff) and not any(isinstance(each, Remove) for each in effects):
        facts.series = _series(entry)
    return facts


@lru_cache(10_000)
def _mentions(formula: str) -> tuple[Mention, ...]:
    return tuple(in_formula(formula, (), (0, len(formula))))


def _effects(entry: Entry) -> list[Effect]:
    if isinstance(entry, Buff):
        return [*trigger.effects for trigger in entry.triggers]
    return entry.effects if isinstance(entry, Skill) else []


def _series(buff: Buff) -> tuple[object, ...] | None:
    if buff.instant or buff.innate or buff.apply_when is not None or buff.scope == "application":
        return None
    changes = frozenset(
        (each.attribute, each.op) for each in buff.modifiers if each.op != "replace"
    )
    ticks = frozenset(e.kind for each in buff.triggers if each.on == "tick" for e in each.effects)
    # Where there is a name it is the better sign, since ids are often serial numbers.
    stem = _LEVEL.sub("", buff.label.casefold()[-200:])
    is_serial = stem in ("", "buff", "new_buff")
    return (stem, changes, ticks) if (changes or ticks) and not is_serial else None
