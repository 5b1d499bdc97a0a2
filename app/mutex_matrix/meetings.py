"""What the mutex rules do when one buff meets another.

A meeting is the application of one buff to a host that has just the other, active.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Final, Literal, NamedTuple

from buffruntime import Project
from buffruntime.model import Buff, Mutex
from buffruntime.model.fields import labels_of

Result = Literal[
    "coexist",
    "reapplied",
    "never",
    "refused",
    "removes",
    "cancels",
    "suppresses",
    "suppressed",
    "stronger_stays",
    "stronger_acts",
]
"""The last two stand for strengths that are formulas, and so are known only in a run."""

_RANKS: Final = {
    action: rank
    for rank, action in enumerate(
        (
            "reject_incoming",
            "keep_stronger",
            "cancel_both",
            "remove_existing",
            "suppress_weaker",
            "suppress_existing",
        )
    )
}
"""The order in which actions get their say."""


class Meeting(NamedTuple):
    result: Result
    rule: Mutex | None = None
    """The one that decides."""
    because_unremovable: bool = False


class Arrow(NamedTuple):
    """An order of arrival in which a rule has a say. Suppression has one in either."""

    incoming: str
    existing: str
    position: int
    suppresses_incoming: bool = False


class Meetings:
    """They are worked out when asked for, at a cost that follows the two buffs' tags."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.rules = list(project.mutex.values())
        self._arrows: defaultdict[str, dict[str, list[Arrow]]] = defaultdict(dict)
        for position, rule in enumerate(self.rules):
            for arrow in arrows_of(rule, position):
                self._arrows[arrow.incoming].setdefault(arrow.existing, []).append(arrow)
        self._selectors = {*rule.directions[0] for rule in self.rules}
        self._labels: dict[str, frozenset[str]] = {}

    def labels(self, buff: str) -> frozenset[str]:
        """The rules' selectors that match it."""
        if buff not in self._labels:
            self._labels[buff] = labels_of(self.project.buffs[buff].tags, buff) & self._selectors
        return self._labels[buff]

    def buffs(self, wanted: str = "", only_in_rules: bool = False) -> list[str]:
        """Those whose id, name or tags hold every word of `wanted`."""
        buffs = self.project.buffs
        found = [buff for buff in buffs if not only_in_rules or self.labels(buff)]
        for word in wanted.casefold().split():
            found = [buff for buff in found if word in _words(buffs[buff])]
        return found

    def meeting(self, incoming: str, existing: str, same_source: bool = False) -> Meeting:
        new, old = self.project.buffs[incoming], self.project.buffs[existing]
        if old.instant:
            return Meeting("never")
        if new is old and is_reapplied(new, same_source):
            return Meeting("reapplied")
        arrows = sorted(
            (
                arrow
                for first, second in product(self.labels(incoming), self.labels(existing))
                for arrow in self._arrows.get(first, {}).get(second, ())
                if same_source or not self.rules[arrow.position].same_source
            ),
            key=self._precedence,
        )
        if not isinstance(new.strength, str) and not isinstance(old.strength, str):
            return self._decide(arrows, new, old, new.strength - old.strength)
        weaker, stronger = (self._decide(arrows, new, old, lead) for lead in (-1, 1))
        if weaker.result == stronger.result:
            return stronger
        is_refusal = weaker.result == "refused"
        return Meeting("stronger_stays" if is_refusal else "stronger_acts", weaker.rule)

    def covers(self, rule: Mutex, incoming: str, existing: str) -> bool:
        return any(
            arrow.incoming in self.labels(incoming) and arrow.existing in self.labels(existing)
            for arrow in arrows_of(rule, 0)
        )

    def _precedence(self, arrow: Arrow) -> tuple[int, bool, int]:
        # Of two buffs that suppress each other, the newer is active.
        return _RANKS[self.rules[arrow.position].action], arrow.suppresses_incoming, arrow.position

    def _decide(self, arrows: list[Arrow], new: Buff, old: Buff, lead: float) -> Meeting:
        """`lead` is by how much the new one is stronger."""
        for at, arrow in enumerate(arrows):
            rule = self.rules[arrow.position]
            if rule.action == "reject_incoming" or (rule.action == "keep_stronger" and lead < 0):
                return Meeting("refused", rule)
            if rule.action.startswith("suppress"):
                if new.instant:
                    break
                loses = lead <= 0 if rule.action == "suppress_weaker" else arrow.suppresses_incoming
                return Meeting("suppressed" if loses else "suppresses", rule)
            if old.unremovable:
                return Meeting("refused", rule, because_unremovable=True)
            for each in (self.rules[later.position] for later in arrows[at:]):
                if each.action == "cancel_both":
                    return Meeting("cancels", each)
            return Meeting("removes", rule)
        return Meeting("coexist")


def _words(buff: Buff) -> str:
    return " #".join([f"{buff.id} {buff.label}", *buff.tags]).casefold()


def is_reapplied(buff: Buff, same_source: bool) -> bool:
    return buff.scope == "host" or (buff.scope == "source" and same_source)


def arrows_of(rule: Mutex, position: int) -> Iterator[Arrow]:
    if rule.action == "suppress_weaker":
        for first, second in product(dict.fromkeys(rule.directions[0]), repeat=2):
            yield Arrow(first, second, position)
        return
    for first, second in rule.directions:
        yield Arrow(first, second, position)
        if rule.action == "suppress_existing" and (second, first) not in rule.directions:
            yield Arrow(second, first, position, suppresses_incoming=True)
