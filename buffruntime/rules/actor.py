"""A mock host, which is also what formulas see as `host`, `source`, `other` and `target`."""

from typing import TYPE_CHECKING, Any, Final

from buffruntime.codes import ENDLESS
from buffruntime.kernel.instance import HostSlot
from buffruntime.model.fields import labels_of
from buffruntime.rules.attributes import Attribute, Pool, Stat
from buffruntime.trace.facts import Introduced

if TYPE_CHECKING:
    from buffruntime.rules.followers import Follower
    from buffruntime.rules.skills import Caster
    from buffruntime.rules.triggers import Armed
    from buffruntime.rules.world import World


class Actor:
    __slots__ = (
        "alive",
        "attributes",
        "caster",
        "deaths",
        "followed",
        "followers",
        "health",
        "is_attached",
        "is_valid",
        "key",
        "labels",
        "lacks",
        "listeners",
        "rank",
        "ranked",
        "slot",
        "tags",
        "team",
        "world",
    )

    def __init__(
        self, world: World, key: str, rank: int, tags: tuple[str, ...], team: str | None
    ) -> None:
        self.world = world
        self.key = key
        self.rank = rank
        """Its place in the order of attachment."""
        self.tags = tags
        self.team = team
        self.labels = labels_of(tags) if tags else _NO_LABELS
        self.slot = HostSlot(self)
        self.is_valid = True
        self.is_attached = False
        self.alive = True
        self.deaths = 0
        self.attributes: dict[str, Attribute] = {}
        self.ranked: tuple[Any, ...] = ()
        """The same by position in the project, with None for those lacking: a shorter way there."""
        self.lacks: tuple[str, ...] = ()
        self.health: Pool | None = None
        self.caster: Caster | None = None
        self.listeners: dict[str, tuple[Armed, ...]] = {}
        """The triggers for each moment, in running order."""
        self.followers: dict[str, dict[object, Follower]] = {}
        """What must be told when an attribute, `.buffs`, `.alive` or `.casting` changes."""
        self.followed = False
        """Whether there are any, which spares the busiest paths a trip to memory."""

    def capability[C](self, kind: type[C]) -> C | None:
        return self if isinstance(self, kind) else None

    @property
    def casting(self) -> bool:
        return self.caster is not None and self.caster.cast is not None

    def introduction(self) -> Introduced:
        attributes = self.attributes
        bases = {name: each.base for name, each in attributes.items() if isinstance(each, Stat)}
        values = {name: each.value for name, each in attributes.items()}
        health = self.health.id if self.health else None
        return Introduced(self.team, self.tags, health, bases, values)

    def read(self, attribute: str) -> float:
        if attribute not in self.attributes:
            raise LookupError(f"{self.key} has no {attribute}")
        return self.attributes[attribute].read()

    def has(self, selector: str) -> bool:
        for instance in self.slot.instances.values():
            if selector in instance.recipe.labels and instance.active and instance.exists:
                return True
        return selector in self.labels

    def stacks(self, selector: str) -> int:
        return sum(instance.stacks for instance in self.slot.matching(selector))

    def count(self, selector: str) -> int:
        return len(self.slot.matching(selector))

    def remaining_ms(self, selector: str) -> int:
        return longest([instance.remaining_ms for instance in self.slot.matching(selector)])

    def remaining_turns(self, selector: str) -> int:
        return longest([instance.remaining_turns for instance in self.slot.matching(selector)])

    def cooldown_ms(self, selector: str) -> int:
        cooling = self.caster.cooling(selector) if self.caster else []
        return max((run.remaining for run in cooling), default=0)


_NO_LABELS: Final[frozenset[str]] = frozenset()


def longest(times: list[int]) -> int:
    return ENDLESS if ENDLESS in times else max(times, default=0)


class Nobody:
    """The `other` of an event that has none, such as damage from a trap: all zeroes."""

    key = None
    alive = casting = is_attached = False

    def read(self, name: str) -> int:
        return 0

    has = stacks = count = remaining_ms = remaining_turns = cooldown_ms = read


NOBODY: Final = Nobody()
