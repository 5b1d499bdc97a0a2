"""Cuts a project's mutex rules down to those that a trial can meet, so that it starts quickly."""

from collections import defaultdict
from dataclasses import replace
from typing import Final

from buffruntime import Project
from buffruntime.model import Entry, Scenario
from buffruntime.model.fields import labels_of
from buffruntime.model.markers import Ref
from buffruntime.model.walking import walk

_PLAYED: Final[dict[object, str]] = {Ref(name): name for name in ("buffs", "skills")}
_FEW_RULES: Final = 20


class Reach:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._rules = list(project.mutex.values())
        self._by_selector: defaultdict[str, list[int]] = defaultdict(list)
        for position, rule in enumerate(self._rules):
            for selector in rule.directions[0]:
                self._by_selector[selector].append(position)

    def project_for(self, scenario: Scenario) -> Project:
        """For hosts that start with innate buffs alone. A plugin might apply anything."""
        project = self._project
        if project.plugins or len(self._rules) <= _FEW_RULES:
            return project
        reached = {("buffs", name) for name in project.innate_buffs}
        waiting: list[Entry] = [scenario, *(project.buffs[name] for _, name in reached)]
        positions: set[int] = set()
        while waiting:
            entry = waiting.pop()
            for label in labels_of(getattr(entry, "tags", ()), entry.id):
                positions.update(self._by_selector.get(label, ()))
            for _, marker, name, _ in walk(entry):
                if (section := _PLAYED.get(marker)) and (section, name) not in reached:
                    reached.add((section, name))
                    waiting += filter(None, [project.section(section).get(name)])
        rules = (self._rules[position] for position in sorted(positions))
        return replace(project, mutex={rule.id: rule for rule in rules})
