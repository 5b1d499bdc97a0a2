"""Two versions of a project: what was edited, and what that did to each scenario."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.comparing import Comparison, Run, compare
from app.jobs import Progress
from app.review.changes import Change, changes
from app.review.vectors import played
from app.stages import Stage
from buffruntime.model import SECTIONS, Project
from buffruntime.simulation import Failure

Verb = Literal["added", "removed", "changed"]


class EntryDiff(NamedTuple):
    verb: Verb
    place: str
    changes: list[Change]


class ScenarioDiff(NamedTuple):
    id: str
    comparison: Comparison
    failures: tuple[list[Failure], list[Failure]]
    """Before and after."""

    @property
    def is_same(self) -> bool:
        before, after = ([str(each) for each in side] for side in self.failures)
        return self.comparison.is_same and before == after


@dataclass(frozen=True)
class ProjectDiff:
    entries: list[EntryDiff]
    scenarios: list[ScenarioDiff]
    """Those that both versions have; none if no definition differs."""


def diff(before: Project, after: Project, progress: Progress) -> ProjectDiff:
    """Of resolved definitions: an edit to a parent shows in each buff that inherits it."""
    entries = list(_entries(before, after))
    shared = [name for name in after.scenarios if name in before.scenarios] if entries else []
    scenarios = []
    for at, name in enumerate(shared):
        old, new = (
            played(each, each.scenarios[name], Stage.nth(progress, 2 * at + side, 2 * len(shared)))
            for side, each in enumerate((before, after))
        )
        comparison = compare(Run(old.trace, old.end_ms), Run(new.trace, new.end_ms))
        scenarios.append(ScenarioDiff(name, comparison, (old.failures, new.failures)))
    return ProjectDiff(entries, scenarios)


def _entries(before: Project, after: Project) -> Iterator[EntryDiff]:
    if before.plugins != after.plugins:
        yield EntryDiff("changed", "plugins", [Change(("names",), before.plugins, after.plugins)])
    for section in SECTIONS:
        old, new = before.section(section), after.section(section)
        for name in {**new, **old}:
            place = f"{section}[{name}]"
            if name not in old or name not in new:
                yield EntryDiff("added" if name in new else "removed", place, [])
            elif found := list(changes(old[name].model_dump(), new[name].model_dump())):
                yield EntryDiff("changed", place, found)
        # Order decides which host, innate buff or rule comes first.
        orders = ([name for name in each if name in old and name in new] for each in (old, new))
        moved = [pair for pair in zip(*orders, strict=True) if pair[0] != pair[1]]
        if moved:
            yield EntryDiff(
                "changed", section, [Change(("order",), *zip(*moved[:10], strict=True))]
            )
