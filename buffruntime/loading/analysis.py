"""What can be learnt from one valid entry alone: its faults, and what it needs from the rest."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from buffruntime.formula import FormulaSyntaxError, Language, Parsed, Scope, parse
from buffruntime.loading.consistency import inconsistencies
from buffruntime.loading.problems import Fault, Severity
from buffruntime.loading.scopes import scope_at
from buffruntime.model import Attribute, Buff, Entry, Modifier, Skill
from buffruntime.model.effects import Apply, Change, HitEffect, Revive
from buffruntime.model.fields import labels_of
from buffruntime.model.markers import IsFormula, IsProse, IsSource, IsTag, IsVar, Ref, Selects
from buffruntime.model.steps import ApplyStep, CastStep, HitStep, RotationStep
from buffruntime.model.walking import Path, Site, walk
from buffruntime.text import Text, suggesting

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

Need = tuple[str, str]
"""(kind, name). The kinds are the sections; `tags`; `stats` and `changeable` for attributes fit
for that use; `health`; `casters`; `events` for a buff or skill; `timeable` for a buff that does not
count turns; and `vars of BUFF`."""


class Use(NamedTuple):
    need: Need
    path: Path
    span: tuple[int, int] | None = None


@dataclass
class Analysis:
    faults: list[Fault] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    needs: frozenset[Need] = frozenset()
    offers: set[Need] = field(default_factory=set)
    follows: list[tuple[str, str, Path]] = field(default_factory=list)
    """(attribute, the same host's attribute that it is computed from, where that is said)."""
    vars_read: set[str] = field(default_factory=set)


class Analyser:
    """Analyses entries under one language, parsing each distinct formula once."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._parsed: dict[tuple[str, Scope], Parsed | FormulaSyntaxError] = {}

    def analyse(self, entry: Entry) -> Analysis:
        found = Analysis(faults=list(inconsistencies(entry)))
        for site in walk(entry):
            self._visit(site, found)
        if isinstance(entry, Buff):
            found.offers.update((f"vars of {entry.id}", name) for name in entry.vars)
            if entry.duration_turns is None:
                found.offers.add(("timeable", entry.id))
        found.needs = frozenset(use.need for use in found.uses)
        return found

    def _visit(self, site: Site, found: Analysis) -> None:
        path, marker, value, owners = site
        entry, owner = owners[0], owners[-1]
        if isinstance(owner, HitEffect | Revive | HitStep) and path[-1] in _HEALTH_KEYS:
            found.uses.append(Use(("health", ""), path[:-1]))
        if isinstance(owner, Apply | ApplyStep) and path[-1] == "duration_ms":
            found.uses.append(Use(("timeable", owner.buff), path))
        if not isinstance(value, str):
            return
        match marker:
            case IsFormula():
                self._formula(value, site, found, "error")
            case IsProse() if isinstance(entry, Buff | Skill):
                for placeholder in PLACEHOLDER.finditer(value):
                    self._formula(placeholder[1], site, found, "warning", placeholder.start(1))
            case Ref(section):
                found.uses.append(Use((_ATTRIBUTE_USES.get(type(owner), section), value), path))
                if isinstance(owner, Attribute):
                    found.follows.append((owner.id, value, path))
            case Selects(section):
                found.uses.append(Use(_selected(section, value), path))
            case IsSource() if isinstance(owner, CastStep | RotationStep):
                found.uses.append(Use(("casters", value), path))
            case IsTag():
                found.offers.update(("tags", label) for label in labels_of([value]))
            case IsVar("applied"):
                found.uses.append(Use((f"vars of {getattr(owner, 'buff', '')}", value), path))
            case IsVar("own") if isinstance(entry, Buff) and value not in entry.vars:
                message = Text("This buff has no var called “{name}”.", name=value)
                found.faults.append(Fault(path, suggesting(message, value, entry.vars)))

    def _formula(
        self, text: str, site: Site, found: Analysis, severity: Severity, offset: int = 0
    ) -> None:
        parsed = self._parse(text, scope_at(site.path, site.owners))
        if isinstance(parsed, FormulaSyntaxError):
            start, end = parsed.span
            span = (start + offset, end + offset)
            found.faults.append(Fault(site.path, parsed.text, severity, span))
            return
        if severity == "warning":
            return
        for kind, name, span, _ in parsed.mentions:
            if kind == "vars":
                found.vars_read.add(name)
            elif kind == "buffs" and "event" in parsed.names:
                found.uses.append(Use(_selected("events", name), site.path, span))
            else:
                found.uses.append(Use(_selected(kind, name), site.path, span))
        if isinstance(owner := site.owners[-1], Modifier):
            found.follows += [
                (owner.attribute, topic, site.path)
                for party, topic in sorted(parsed.reads)
                if party == "host" and topic in self.language.attributes
            ]

    def _parse(self, text: str, scope: Scope) -> Parsed | FormulaSyntaxError:
        if (text, scope) not in self._parsed:
            try:
                self._parsed[text, scope] = parse(text, self.language, scope)
            except FormulaSyntaxError as error:
                self._parsed[text, scope] = error.with_traceback(None)
        return self._parsed[text, scope]


_ATTRIBUTE_USES: dict[type, str] = {Modifier: "stats", Change: "changeable"}
_HEALTH_KEYS = ("amount", "health", "host")


def _selected(kind: str, selector: str) -> Need:
    return ("tags" if selector.startswith("#") else kind, selector)
