"""Which mutex rules get in each other's way, or never apply."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import Literal, NamedTuple

from app.mutex_matrix.meetings import Arrow, Meetings, arrows_of, is_reapplied
from buffruntime import Project
from buffruntime.model import Mutex
from buffruntime.model.fields import labels_of
from buffruntime.text import Text


class Finding(NamedTuple):
    """What is wrong with a rule. `pair` is an (incoming, existing) meeting that shows it."""

    kind: Literal["never", "conflict"]
    message: Text
    pair: tuple[str, str] | None = None


class MutexMatrix(Meetings):
    """The meetings, and what they show about each rule."""

    def __init__(self, project: Project) -> None:
        super().__init__(project)
        self._neighbours: dict[str, set[str]] = {}

    def example(self, rule: Mutex) -> tuple[str, str] | None:
        """A meeting that the rule covers."""
        pairs = (self._pair(arrow, arrow, rule.same_source) for arrow in arrows_of(rule, 0))
        return next(filter(None, pairs), None)

    def finding(self, position: int) -> Finding | None:
        """The worst that can be said of `rules[position]`."""
        rule = self.rules[position]
        if self.example(rule) is None:
            return self._idle(rule)
        arrows = list(arrows_of(rule, position))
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

    def _rivals(self, arrow: Arrow) -> list[Arrow]:
        """Other rules' arrows that may cover a meeting that this one does."""
        seconds, found = self._overlapping(arrow.existing), []
        for first in self._overlapping(arrow.incoming):
            targets = self._arrows.get(first, {})
            fewer, more = sorted((targets.keys(), seconds), key=len)
            found += [*targets[second] for second in fewer if second in more]
        rivals = (each for each in found if each.position != arrow.position)
        return sorted(rivals, key=self._precedence)

    def _pair(self, one: Arrow, other: Arrow, same_source: bool) -> tuple[str, str] | None:
        buffs = self.project.buffs
        lasting = (
            buff for buff in self._shared(one.existing, other.existing) if not buffs[buff].instant
        )
        # Any two different buffs can meet, so two candidates a side are enough.
        for new, old in product(
            islice(self._shared(one.incoming, other.incoming), 2), islice(lasting, 2)
        ):
            if new != old or not is_reapplied(buffs[new], same_source):
                return new, old
        return None

    def _shared(self, one: str, other: str) -> Iterator[str]:
        fewer, more = sorted((self._members[one], self._members[other]), key=len)
        return (buff for buff in fewer if buff in more)

    def _always_beats(self, winner: Arrow, loser: Arrow) -> bool:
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
        return labels_of([*host.tags for host in self.project.hosts.values()])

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
