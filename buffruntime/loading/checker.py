"""Makes a project of whatever is valid in some files, and lists all that is not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import is_
from typing import Any, Final

from buffruntime.formula import Language
from buffruntime.loading.analysis import Analyser, Analysis, Need
from buffruntime.loading.files import SourceFile
from buffruntime.loading.inheritance import Raw, flatten, lineage
from buffruntime.loading.positions import Positions
from buffruntime.loading.problems import Fault, Problem
from buffruntime.loading.references import References, cycles
from buffruntime.loading.validation import TOO_MANY_FAULTS, validate
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS, Buff, Entry, Project, ProjectFile
from buffruntime.model.project import Vocabulary
from buffruntime.model.walking import Path
from buffruntime.text import Text, TextError, suggesting

_MOST_FAULTS_IN_ALL: Final = 100_000


@dataclass(frozen=True)
class Checked:
    project: Project
    """The entries that have no error."""
    problems: list[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


@dataclass(slots=True)
class _Validated:
    """All that depends on one entry's own data, kept from one check to the next."""

    line: list[Any]
    entry: Entry | None
    faults: list[Fault]
    cuts: frozenset[Path] = frozenset()
    analyser: Analyser | None = None
    analysis: Analysis = field(default_factory=Analysis)


@dataclass(slots=True)
class _Item:
    file: SourceFile
    section: str
    index: int
    raw: Any
    id: str | None
    faults: list[Fault]
    validated: _Validated = field(init=False)


class Checker:
    """Checks the same files again and again, at a cost that follows what has changed.

    It knows an unchanged entry by its identity, so edit by replacing dicts, never in place.
    """

    def __init__(self, vocabulary: Vocabulary | None = None) -> None:
        self.vocabulary = vocabulary or Vocabulary()
        self._analyser = Analyser(Language())
        self._validated: dict[tuple[str, int], _Validated] = {}

    def check(self, files: Sequence[SourceFile]) -> Checked:
        problems = [*_file_problems(file) for file in files]
        items = list(_items(files))
        index = _index(items)
        self._validate(items, index)
        self._analyse(items, index)
        self._resolve(items, index, complete=all(file.data is not None for file in files))
        _check_attributes(items)
        _check_strategy_vars(index)
        problems += (problem for item in items for problem in _problems(item, index))
        sections: dict[str, Any] = {name: _sound_entries(index[name]) for name in SECTIONS}
        project = Project(**sections, plugins=plugin_names(files), vocabulary=self.vocabulary)
        return Checked(project, with_lines(problems, files))

    def _validate(self, items: list[_Item], index: dict[str, dict[str, _Item]]) -> None:
        buffs = {name: item.raw for name, item in index["buffs"].items()}
        earlier, self._validated = self._validated, {}
        faults = 0
        for item in items:
            line = [item.raw]
            if faults > _MOST_FAULTS_IN_ALL:
                item.validated = _Validated(line, None, [TOO_MANY_FAULTS])
                item.faults.append(TOO_MANY_FAULTS)
                continue
            if item.section == "buffs" and item.id is not None and "parent" in item.raw:
                try:
                    line = lineage(item.raw, buffs)
                except TextError as error:
                    # What it would inherit is unknown, so any other finding could be false.
                    item.validated = _Validated(line, None, [])
                    item.faults.append(Fault(("parent",), error.text))
                    continue
            key = (item.section, id(item.raw))
            known = earlier.get(key)
            if (
                not known
                or len(known.line) != len(line)
                or not all(map(is_, known.line, line, strict=True))
            ):
                model = SECTIONS[item.section]
                known = _Validated(line, *validate(model, flatten(line), self.vocabulary))
            item.validated = self._validated[key] = known
            item.faults += known.faults
            faults += len(known.faults)

    def _analyse(self, items: list[_Item], index: dict[str, dict[str, _Item]]) -> None:
        formulas = {
            name: str(getattr(item.validated.entry, "value", 0))
            for name, item in index["formulas"].items()
        }
        language = Language(frozenset(index["attributes"]), formulas, self.vocabulary.functions)
        if language != self._analyser.language:
            self._analyser = Analyser(language)
        for item in items:
            validated = item.validated
            if validated.entry and validated.analyser is not self._analyser:
                validated.analyser = self._analyser
                validated.analysis = self._analyser.analyse(validated.entry)
            item.faults += validated.analysis.faults

    def _resolve(
        self, items: list[_Item], index: dict[str, dict[str, _Item]], complete: bool
    ) -> None:
        offers: set[Need] = {(section, name) for section in index for name in index[section]}
        offers.update(("events", name) for name in (*index["buffs"], *index["skills"]))
        offers.update(("casters", name) for name in index["hosts"])
        strategies = (*BUILT_IN_STRATEGIES, *self.vocabulary.strategies)
        offers.update(("strategies", name) for name in strategies)
        for name, item in index["attributes"].items():
            kind = getattr(item.validated.entry, "kind", None) if not item.faults else None
            offers.update(_attribute_uses(name, kind))
        offers.update(*(item.validated.analysis.offers for item in items))
        broken = {(item.section, item.id or "") for item in items if item.validated.faults}
        references = References(offers, broken)
        for item in items:
            analysis = item.validated.analysis
            if not analysis.needs <= offers:
                faults = references.faults(analysis.uses)
                item.faults += faults if complete else map(_perhaps_unread, faults)


def plugin_names(files: Sequence[SourceFile]) -> tuple[str, ...]:
    lists = [file.data.get("plugins") for file in files if file.data]
    names = (name for each in lists if isinstance(each, list) for name in each)
    return tuple(dict.fromkeys(name for name in names if isinstance(name, str)))


def with_lines(problems: list[Problem], files: Sequence[SourceFile]) -> list[Problem]:
    """The problems with line numbers, wherever a file's text is known."""
    positions = {file.path: Positions(file.text) for file in files if file.text}
    return [
        replace(each, line=positions[each.file].line(each.path)) if each.file in positions else each
        for each in problems
    ]


def _file_problems(file: SourceFile) -> Iterator[Problem]:
    if file.problem:
        yield file.problem
    for key, value in (file.data or {}).items():
        if key not in ProjectFile.model_fields and key != "$schema":
            message = Text("There is no key “{key}” here.", key=key)
            yield Problem(file.path, suggesting(message, key, ProjectFile.model_fields), (key,))
        elif key in (*SECTIONS, "plugins") and not isinstance(value, list):
            yield Problem(file.path, Text("This needs to be a list, in [ ]."), (key,))
        elif key == "plugins" and not all(isinstance(name, str) for name in value):
            yield Problem(file.path, Text("This needs to be a list of names, in quotes."), (key,))


def _items(files: Sequence[SourceFile]) -> Iterator[_Item]:
    for file in files:
        for section, entries in (file.data or {}).items():
            if section in SECTIONS and isinstance(entries, list):
                for position, raw in enumerate(entries):
                    name = raw.get("id") if isinstance(raw, dict) else None
                    name = name if isinstance(name, str) else None
                    yield _Item(file, section, position, raw, name, [])


def _index(items: list[_Item]) -> dict[str, dict[str, _Item]]:
    index: dict[str, dict[str, _Item]] = {section: {} for section in SECTIONS}
    for item in items:
        if item.id is not None:
            first = index[item.section].setdefault(item.id, item)
            if first is not item:
                message = Text(
                    "The id “{name}” is already used by entry {number} of {file}.",
                    name=item.id,
                    number=first.index + 1,
                    file=first.file.path.name,
                )
                item.faults.append(Fault(("id",), message))
    return index


def _attribute_uses(name: str, kind: str | None) -> list[Need]:
    """An attribute with errors of its own (no `kind`) passes for any, to spare its users."""
    uses = {
        "stat": [("stats", name), ("changeable", name)],
        "pool": [("changeable", name)],
        "health": [("health", "")],
    }
    return uses[kind] if kind else uses["stat"] + uses["health"]


def _perhaps_unread(fault: Fault) -> Fault:
    note = Text("{message} It may be in a file that could not be read.", message=fault.message)
    return fault._replace(message=note)


def _check_attributes(items: list[_Item]) -> None:
    attributes = (item for item in items if item.section == "attributes")
    pools = [item for item in attributes if getattr(item.validated.entry, "kind", None) == "health"]
    for extra in pools[1:]:
        message = Text("“{name}” is already the health pool.", name=pools[0].id)
        extra.faults.append(Fault(("kind",), message))
    follows: defaultdict[str, set[str]] = defaultdict(set)
    followers = [item for item in items if item.validated.analysis.follows]
    for item in followers:
        for name, source, _ in item.validated.analysis.follows:
            follows[name].add(source)
    cycle_at = {edge: " → ".join(cycle) for cycle in cycles(follows) for edge in pairwise(cycle)}
    for item in followers if cycle_at else ():
        for name, source, path in item.validated.analysis.follows:
            if cycle := cycle_at.get((name, source)):
                message = Text("An attribute is computed from itself: {cycle}.", cycle=cycle)
                item.faults.append(Fault(path, message))


def _check_strategy_vars(index: dict[str, dict[str, _Item]]) -> None:
    for item in index["buffs"].values():
        buff = item.validated.entry
        if isinstance(buff, Buff) and (strategy := index["strategies"].get(buff.strategy)):
            for name in sorted(strategy.validated.analysis.vars_read - buff.vars.keys()):
                message = Text("That strategy reads vars.{name}, which this buff lacks.", name=name)
                item.faults.append(Fault(("strategy",), message))


def _problems(item: _Item, index: dict[str, dict[str, _Item]]) -> Iterator[Problem]:
    if not item.faults:
        return
    ancestors: list[Raw] = item.validated.line[1:]
    inherited = index["buffs"][ancestors[0]["id"]].faults if ancestors else []
    own, cuts = set(item.validated.faults), item.validated.cuts
    for fault in dict.fromkeys(item.faults):
        if fault in inherited and fault.path and fault.path[0] not in item.raw:
            continue  # it is reported where it can be fixed
        if fault not in own and any(fault.path[: n + 1] in cuts for n in range(len(fault.path))):
            continue
        path = (item.section, item.index, *fault.path)
        yield Problem(item.file.path, fault.message, path, item.id, fault.severity, fault.span)


def _sound_entries(items: dict[str, _Item]) -> dict[str, Entry]:
    return {
        name: item.validated.entry
        for name, item in items.items()
        if item.validated.entry
        and not (item.faults and any(fault.severity == "error" for fault in item.faults))
    }
