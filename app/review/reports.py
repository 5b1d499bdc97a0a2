"""A project diff as plain text, or as Markdown for a pull request."""

import re
from collections.abc import Iterator, Sequence

from app.durations import format_duration
from app.review.changes import value_text
from app.review.diffing import ProjectDiff, ScenarioDiff

_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
_NOTHING = "No differences."
_MOST_FAILURES = 5


def as_text(diff: ProjectDiff) -> str:
    if not diff.entries:
        return _NOTHING
    lines = ["Definitions"]
    for entry in diff.entries:
        lines.append(f"  {_SIGNS[entry.verb]} {entry.place}")
        lines += (f"      {change}" for change in entry.changes)
    if diff.scenarios:
        lines += ("", "Outcomes")
    for scenario in diff.scenarios:
        if not scenario.is_same:
            lines.append(f"  {scenario.id}: {_verdict(scenario)}")
            lines += (f"      {each}" for each in scenario.failures[1][:_MOST_FAILURES])
            for each in scenario.comparison.differences:
                lines.append(f"      {each}  {each.change}".rstrip())
    if same := _unchanged(diff):
        lines.append(f"  {same}")
    return "\n".join(lines)


def as_markdown(diff: ProjectDiff) -> str:
    if not diff.entries:
        return _NOTHING
    rows: list[Sequence[object]] = []
    for entry in diff.entries:
        rows += [
            (entry.place, each.field, value_text(each.before), value_text(each.after))
            for each in entry.changes
        ] or [(entry.place, entry.verb, "", "")]
    lines = ["## Definitions", "", *_table(("Entry", "Field", "Before", "After"), rows)]
    if diff.scenarios:
        lines += ("", "## Outcomes")
    for scenario in diff.scenarios:
        if not scenario.is_same:
            lines += ("", f"### {_escaped(scenario.id)}", "", f"It {_verdict(scenario)}.", "")
            if failures := scenario.failures[1][:_MOST_FAILURES]:
                lines += (*(f"- {_escaped(each)}" for each in failures), "")
            lines += _figures(scenario)
    if same := _unchanged(diff):
        lines += ("", _escaped(same))
    return "\n".join(lines)


def _verdict(scenario: ScenarioDiff) -> str:
    failed, fails = map(bool, scenario.failures)
    first = scenario.comparison.first
    course = f"goes another way from {format_duration(first.real_ms)}" if first else "plays alike"
    if fails:
        return f"{course}, and {'still' if failed else 'now'} fails"
    return f"{course}, and now passes" if failed else course


def _unchanged(diff: ProjectDiff) -> str:
    names = ", ".join(each.id for each in diff.scenarios if each.is_same)
    return names and f"Unchanged: {names}"


def _figures(scenario: ScenarioDiff) -> Iterator[str]:
    rows = [
        (e.subject, e.measure.title, e.measure.text(e.before), e.measure.text(e.after), e.change)
        for e in scenario.comparison.differences
    ]
    if rows:
        yield from _table(("Of", "Figure", "Before", "After", "Change"), rows)


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield f"| {' | '.join(map(_escaped, row))} |"


def _escaped(value: object) -> str:
    return re.sub(r"[\\`*\[\]<>|~&#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", str(value))
