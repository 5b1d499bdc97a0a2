"""Skills: casts with a cooldown."""

from buffruntime.model.effects import AnyEffect
from buffruntime.model.fields import Entry, Selector, Tag, TimeFormula, Whole, field


class Skill(Entry):
    """Something a host casts. In its formulas `source` is the caster and `host` the target."""

    cast_ms: TimeFormula = field(
        "Cast time", "A time such as 1.5 s, or a formula in milliseconds.", 0
    )
    cooldown_ms: TimeFormula = field("Cooldown", "Starts when the cast ends.", 0)
    priority: Whole = field("Priority", "Interrupts a cast of lower priority.", 0)
    blocked_by: list[Selector] = field(
        "Blocked by", "Buffs or #tags on the caster.", [], adds="Add buff or tag"
    )
    tags: list[Tag] = field("Tags", "Its damage and healing carry them.", [], empty="None")
    effects: list[AnyEffect] = field(
        "Effects", "They run in order when the cast ends.", [], adds="Add effect"
    )
