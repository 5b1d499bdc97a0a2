"""Runs the lints again and again, and puts each finding where it can be fixed."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from app.document import Address, Document, section_of
from app.lints.facts import Facts, facts_of
from app.lints.numbers import late_timers, odd_numbers
from app.lints.rules import STACKS, Finding, Survey
from buffruntime import Problem, Project
from buffruntime.loading import SourceFile
from buffruntime.loading.checker import with_lines
from buffruntime.model import Buff, Entry
from buffruntime.text import Text

_SECTIONS = ("formulas", "strategies", "buffs", "skills")


class Linter:
    """Studies only the entries that are new since the last check."""

    def __init__(self) -> None:
        self._facts: dict[str, dict[str, Facts]] = {section: {} for section in _SECTIONS}

    def check(self, files: Sequence[SourceFile], project: Project) -> list[Problem]:
        # Replaced, not changed: a copy of this linter may be at work on another thread.
        self._facts = {
            section: {
                name: facts
                if (facts := known.get(name)) and facts.entry is entry
                else _study(entry)
                for name, entry in project.section(section).items()
            }
            for section, known in self._facts.items()
        }
        parents = {str(raw["parent"]) for *_, raw in _written(files, "buffs") if "parent" in raw}
        findings = [
            each
            for each in Survey(project, self._facts, parents).findings()
            if each.fault.path[0] not in project.section(each.section)[each.entry_id].intended
        ]
        return with_lines(list(_placed(findings, files)), files) if findings else []


def lint(files: Sequence[SourceFile], project: Project) -> list[Problem]:
    """The warnings about `project`, the valid part of those files."""
    return Linter().check(files, project)


@dataclass
class _Kept:
    linter: Linter = field(default_factory=Linter)
    project: Project | None = None
    warnings: list[Problem] = field(default_factory=list)


_kept: WeakKeyDictionary[Document, _Kept] = WeakKeyDictionary()


def warnings_of(document: Document) -> list[Problem]:
    """Worked out at most once an edit."""
    kept = _kept.setdefault(document, _Kept())
    if kept.project is not document.project:
        kept.warnings = kept.linter.check(document.files, document.project)
        kept.project = document.project
    return kept.warnings


def pass_on_lints(source: Document, target: Document) -> None:
    """Spares a document's fork, or the one that adopts it, what has been worked out already."""
    kept = _kept.get(source, _Kept())
    _kept[target] = replace(kept, linter=copy(kept.linter))


def problems_of(document: Document) -> list[Problem]:
    """The loader's and the lints', errors first."""
    problems = document.problems + warnings_of(document)
    return sorted(problems, key=lambda problem: problem.severity != "error")


def dismiss(document: Document, warning: Problem) -> None:
    """Notes in the entry that the key which one of `warnings_of` is about is as intended."""
    section, position, key, *_ = warning.path
    address = Address(warning.file, str(section), int(position))
    entry = document.project.section(address.section)[str(warning.entry_id)]
    with document.edit(Text("Mark as intended")):
        document.set(address, ("intended",), [*entry.intended, key])


def _study(entry: Entry) -> Facts:
    facts = facts_of(entry)
    if isinstance(entry, Buff):
        facts.faults += odd_numbers(entry)
        facts.late_timers += late_timers(entry)
        own = {("vars", name) for name in entry.vars} | (
            {STACKS} if entry.max_stacks > 1 else set()
        )
        facts.reads_all = own <= facts.reads
    return facts


def _written(
    files: Sequence[SourceFile], section: str
) -> Iterator[tuple[SourceFile, int, dict[str, Any]]]:
    for file in files:
        for position, raw in enumerate(section_of(file, section)):
            if isinstance(raw, dict):
                yield file, position, raw


def _placed(findings: list[Finding], files: Sequence[SourceFile]) -> Iterator[Problem]:
    places: dict[tuple[str, str], tuple[SourceFile, int, dict[str, Any]]] = {}
    for section in {each.section for each in findings}:
        for place in _written(files, section):
            places.setdefault((section, str(place[2].get("id"))), place)
    reported = {(each.section, each.entry_id, each.fault.path) for each in findings}
    for section, name, fault in findings:
        file, position, raw = places[section, name]
        key = fault.path[0]
        if key == "vars" and fault.path[1] not in raw.get("vars", ()):
            continue  # an inherited var, which the parent's other children may well read
        if key not in raw and (section, raw.get("parent"), fault.path) in reported:
            continue
        path = (section, position, *fault.path)
        yield Problem(file.path, fault.message, path, name, "warning", fault.span)
