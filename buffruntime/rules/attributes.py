"""A host's numbers: stats, always derived from their base, and pools, which keep a level."""

from collections.abc import Callable
from sys import float_info
from typing import TYPE_CHECKING, Any, Final

from buffruntime.formula import FormulaError, floor, nearest

if TYPE_CHECKING:
    from buffruntime.rules.actor import Actor

Terms = tuple[str, float, Callable[[], float | None] | None, "Terms"] | None
"""One instance's modifiers on a stat, chained: an `op`; its amount, or else the function that
gives it if it follows hosts; and the next."""


def shortest(terms: Terms) -> Terms | float:
    """The commonest case, one plain `add`, is kept as just its amount."""
    return terms[1] if terms and terms[0] == "add" and terms[2:] == (None, None) else terms


ROUNDINGS: Final[dict[str, Callable[[float], float] | None]] = {
    "none": None,
    "floor": floor,
    "nearest": nearest,
}


class Limit:
    """A bound that is a plain number."""

    __slots__ = ("value",)

    def __init__(self, value: float) -> None:
        self.value = value

    def read(self) -> float:
        return self.value


NO_MINIMUM: Final = Limit(-float_info.max)
NO_MAXIMUM: Final = Limit(float_info.max)


class Attribute:
    __slots__ = ("actor", "bounded", "bounds", "high", "id", "low", "rank", "rounding", "value")

    value: float

    def __init__(
        self,
        actor: Actor,
        name: str,
        rank: int,
        low: Limit | Attribute,
        high: Limit | Attribute,
        rounding: Callable[[float], float] | None,
    ) -> None:
        self.actor = actor
        self.id = name
        self.rank = rank
        self.low = low
        self.high = high
        self.rounding = rounding
        self.bounded = low is not NO_MINIMUM or high is not NO_MAXIMUM
        self.bounds: tuple[Attribute, ...] = ()
        """The attributes whose minimum or maximum this one is."""
        for bound in (low, high):
            if isinstance(bound, Attribute):
                bound.bounds += (self,)

    def read(self) -> float:
        return self.value

    def clamp(self, value: float) -> float:
        return max(self.low.read(), min(value, self.high.read()))


class Pool(Attribute):
    __slots__ = ()

    def cut(self) -> None:
        """Brings the level within bounds that have moved."""
        if self.actor.is_attached:
            self.actor.world.combat.set_pool(self, self.value)


class Stat(Attribute):
    __slots__ = ("base", "stale", "terms")

    base: float
    stale: bool
    """Its inputs have changed, and `value` has not caught up yet."""
    terms: dict[int, Any]
    """Each `shortest`, by runtime id, oldest first. A suppressed instance keeps its place."""

    def start_at(self, base: float) -> None:
        self.base, self.stale, self.terms = base, False, {}
        self.value = self.derive()

    def read(self) -> float:
        return self.actor.world.followers.compute(self) if self.stale else self.value

    def derive(self) -> float:
        value = self.base
        if self.terms:
            added, percent, product, replacement = 0.0, 0.0, 1.0, None
            for terms in self.terms.values():
                if terms.__class__ is float:
                    added += terms
                    continue
                while terms is not None:
                    op, amount, follow, terms = terms
                    if follow is not None:
                        if (present := follow()) is None:
                            continue
                        amount = present
                    if op == "add":
                        added += amount
                    elif op == "percent":
                        percent += amount
                    elif op == "multiply":
                        product *= amount
                    else:
                        replacement = amount
            if replacement is not None:
                value = replacement
            else:
                value = (
                    (value + added) * (1.0 + percent / 100.0 if percent > -100.0 else 0.0) * product
                )
                if value - value != 0.0:
                    overflow = FormulaError(f"attributes[{self.id}]", "its modifiers overflow")
                    self.actor.world.ops.report("formula", overflow, self.actor.key)
                    value = self.base
        if self.rounding is not None:
            value = self.rounding(value)
        return self.clamp(value) if self.bounded else value

    def update(self) -> None:
        """Call it when the base or a modifier has changed."""
        actor = self.actor
        if not actor.is_attached:  # a detached host keeps its last values
            return
        if self.bounds or actor.followed:
            actor.world.followers.refresh([self])
            return
        value = self.derive()
        if value != self.value:
            self.value = value
            ops = actor.world.ops
            ops.records.append(("attribute", ops.cause, actor.key, self.id, value))
