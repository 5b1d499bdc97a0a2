"""What the mutex rules do when one buff meets another, and which rules get in each other's way.

A meeting is the application of one buff to a host that has just the other, active.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import Final, Literal, NamedTuple

from app.document import Address, Document
from app.refactoring import free_id
from buffruntime import Project
from buffruntime.model import Buff, Mutex
from buffruntime.model.fields import labels_of
from buffruntime.text import Text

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


class Finding(NamedTuple):
    """What is wrong with a rule. `pair` is an (incoming, existing) meeting that shows it."""

    kind: Literal["never", "conflict"]
    message: Text
    pair: tuple[str, str] | None = None


class _Arrow(NamedTuple):
    """An order of arrival in which a rule has a say. Suppression has one in either."""

    incoming: str
    existing: str
    position: int
    suppresses_incoming: bool = False


class MutexMatrix:
    """Meetings are worked out when asked for, at a cost that follows the two buffs' tags."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.rules = list(project.mutex.values())
        self._arrows: defaultdict[str, dict[str, list[_Arrow]]] = defaultdict(dict)
        for position, rule in enumerate(self.rules):
            for arrow in _arrows_of(rule, position):
                self._arrows[arrow.incoming].setdefault(arrow.existing, []).append(arrow)
        self._selectors = {each for rule in self.rules for each in rule.directions[0]}
        self._labels: dict[str, frozenset[str]] = {}
        self._neighbours: dict[str, set[str]] = {}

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
        if new is old and _is_reapplied(new, same_source):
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
            for arrow in _arrows_of(rule, 0)
        )

    def example(self, rule: Mutex) -> tuple[str, str] | None:
        """A meeting that the rule covers."""
        pairs = (self._pair(arrow, arrow, rule.same_source) for arrow in _arrows_of(rule, 0))
        return next(filter(None, pairs), None)

    def finding(self, position: int) -> Finding | None:
        """The worst that can be said of `rules[position]`."""
        rule = self.rules[position]
        if self.example(rule) is None:
            return self._idle(rule)
        arrows = list(_arrows_of(rule, position))
        conflict, overruled = None, []
        for arrow in arrows:
            for rival in self._rivals(arrow):
                other = self.rules[rival.position]
                pair = self._pair(arrow, rival, rule.same_source or other.same_source)
                if pair is None:
                    continue
                if self._always_beats(rival, arrow):
                    overruled.append((other, pair))
                    break
                if conflict is None and self._precedence(rival)[:2] < self._precedence(arrow)[:2]:
                    conflict = (other, pair)
        if len(overruled) == len(arrows):
            other, pair = overruled[0]
            message = Text("Never decides: “{rule}” always does so first.", rule=other.label)
            return Finding("never", message, pair)
        for other, pair in filter(None, (conflict, *overruled)):
            if other.action != rule.action:
                incoming, existing = (self.project.buffs[each].label for each in pair)
                message = Text(
                    "Conflicts with “{rule}”, which comes first when {incoming} meets {existing}.",
                    rule=other.label,
                    incoming=incoming,
                    existing=existing,
                )
                return Finding("conflict", message, pair)
        return None

    def _precedence(self, arrow: _Arrow) -> tuple[int, bool, int]:
        # Of two buffs that suppress each other, the newer is active.
        return _RANKS[self.rules[arrow.position].action], arrow.suppresses_incoming, arrow.position

    def _decide(self, arrows: list[_Arrow], new: Buff, old: Buff, lead: float) -> Meeting:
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

    @cached_property
    def _members(self) -> dict[str, dict[str, None]]:
        """Each selector's buffs, in order."""
        members: dict[str, dict[str, None]] = {selector: {} for selector in self._selectors}
        for buff in self.project.buffs:
            for label in self.labels(buff):
                members[label][buff] = None
        return members

    def _overlapping(self, selector: str) -> set[str]:
        if selector not in self._neighbours:
            self._neighbours[selector] = set().union(*map(self.labels, self._members[selector]))
        return self._neighbours[selector]

    def _rivals(self, arrow: _Arrow) -> list[_Arrow]:
        """Other rules' arrows that may cover a meeting that this one does."""
        seconds, found = self._overlapping(arrow.existing), []
        for first in self._overlapping(arrow.incoming):
            targets = self._arrows.get(first, {})
            fewer, more = sorted((targets.keys(), seconds), key=len)
            found += [each for second in fewer if second in more for each in targets[second]]
        rivals = (each for each in found if each.position != arrow.position)
        return sorted(rivals, key=self._precedence)

    def _pair(self, one: _Arrow, other: _Arrow, same_source: bool) -> tuple[str, str] | None:
        buffs = self.project.buffs
        lasting = (
            buff for buff in self._shared(one.existing, other.existing) if not buffs[buff].instant
        )
        # Any two different buffs can meet, so two candidates a side are enough.
        for new, old in product(
            islice(self._shared(one.incoming, other.incoming), 2), islice(lasting, 2)
        ):
            if new != old or not _is_reapplied(buffs[new], same_source):
                return new, old
        return None

    def _shared(self, one: str, other: str) -> Iterator[str]:
        fewer, more = sorted((self._members[one], self._members[other]), key=len)
        return (buff for buff in fewer if buff in more)

    def _always_beats(self, winner: _Arrow, loser: _Arrow) -> bool:
        first, second = self.rules[winner.position], self.rules[loser.position]
        members = self._members
        if (
            (first.same_source and not second.same_source)
            or (first.action, second.action) == ("keep_stronger", "cancel_both")
            or not members[winner.incoming].keys() >= members[loser.incoming].keys()
            or not members[winner.existing].keys() >= members[loser.existing].keys()
        ):
            return False
        if second.action == "reject_incoming" and self._is_immunity(second):
            return False
        return self._precedence(winner) < self._precedence(loser)

    @cached_property
    def _host_labels(self) -> frozenset[str]:
        return labels_of([tag for host in self.project.hosts.values() for tag in host.tags])

    def _is_immunity(self, rule: Mutex) -> bool:
        return not rule.same_source and any(
            self._members[incoming] and existing in self._host_labels
            for incoming, existing in rule.directions
        )

    def _idle(self, rule: Mutex) -> Finding | None:
        """Why a rule covers no meeting."""
        if rule.action == "reject_incoming" and self._is_immunity(rule):
            return None
        for selector in rule.directions[0]:
            if not self._members[selector]:
                message = Text("Never applies here: no buff matches {selector}.", selector=selector)
                return Finding("never", message)
        if all(self.project.buffs[each].instant for each in self._members[rule.directions[0][1]]):
            return Finding("never", Text("Never applies: an instant buff does not stay."))
        message = Text("Never applies: a buff that meets itself follows its re-apply strategy.")
        return Finding("never", message)


def _words(buff: Buff) -> str:
    return " #".join([f"{buff.id} {buff.label}", *buff.tags]).casefold()


def _is_reapplied(buff: Buff, same_source: bool) -> bool:
    return buff.scope == "host" or (buff.scope == "source" and same_source)


def _arrows_of(rule: Mutex, position: int) -> Iterator[_Arrow]:
    if rule.action == "suppress_weaker":
        for first, second in product(dict.fromkeys(rule.directions[0]), repeat=2):
            yield _Arrow(first, second, position)
        return
    for first, second in rule.directions:
        yield _Arrow(first, second, position)
        if rule.action == "suppress_existing" and (second, first) not in rule.directions:
            yield _Arrow(second, first, position, suppresses_incoming=True)


def add_rule(document: Document, incoming: str, existing: str, action: str) -> Address:
    """A rule for just this pair."""
    name = free_id(document, "mutex", f"{incoming}_meets_{existing}")
    rule = {"id": name, "incoming": incoming, "existing": existing, "action": action}
    with document.edit(Text("Add “{name}”", name=name)):
        return document.add("mutex", [rule])


def explanation(meeting: Meeting, incoming: Buff, existing: Buff) -> Text:
    names = {"new": incoming.label, "old": existing.label}
    if meeting.because_unremovable:
        return Text("{new} is refused, because {old} is unremovable.", **names)
    return {
        "coexist": Text("No rule decides: {new} lands beside {old}.", **names),
        "reapplied": Text(
            "{new} is re-applied, by the strategy “{strategy}”.",
            strategy=incoming.strategy,
            **names,
        ),
        "never": Text("{old} is instant, so {new} never finds it there.", **names),
        "refused": Text("{new} is refused while {old} is there.", **names),
        "removes": Text("{new} lands and removes {old}.", **names),
        "cancels": Text("{new} removes {old} and does not land.", **names),
        "suppresses": Text("{new} lands, and suppresses {old} while it lasts.", **names),
        "suppressed": Text("{new} lands, but is suppressed while {old} lasts.", **names),
        "stronger_stays": Text("{new} is refused if {old} is stronger, or removes it.", **names),
        "stronger_acts": Text("{new} lands. The weaker of it and {old} is suppressed.", **names),
    }[meeting.result]
