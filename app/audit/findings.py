"""What an audit finds, and what can be done with a finding."""

from dataclasses import dataclass, replace
from typing import Any, Final, Literal, NamedTuple

from app.document import Address, Document
from app.forms.entries import EntryForm
from app.refactoring.entries import free_id
from buffruntime import Project
from buffruntime.model import Entry, Host, Scenario
from buffruntime.text import Text

Kind = Literal[
    "trigger_loop",
    "starved_tick",
    "unreachable_stacks",
    "unbounded_duration",
    "permanent_uptime",
    "order_dependent",
    "unused",
]
KINDS: Final[dict[Kind, Text]] = {
    "trigger_loop": Text("Trigger loop"),
    "starved_tick": Text("Starved tick"),
    "unreachable_stacks": Text("Unreachable stacks"),
    "unbounded_duration": Text("Unbounded duration"),
    "permanent_uptime": Text("Permanent uptime"),
    "order_dependent": Text("Order matters"),
    "unused": Text("Unused"),
}
"""The gravest first."""
_MOST_NAMED: Final = 4


class Place(NamedTuple):
    section: str
    id: str

    def entry_in(self, project: Project) -> Entry | None:
        return project.section(self.section).get(self.id)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    message: Text
    causes: tuple[Place, ...]
    """The entries to change. The finding is dismissed when each has its kind under `intended`."""
    others: tuple[Place, ...]
    """What else is involved."""
    scenario: Scenario
    extra_hosts: tuple[Host, ...]
    """Those that the scenario needs and the project lacks."""
    clashes: tuple[tuple[frozenset[str], frozenset[str]], ...] = ()
    """Order matters between any buff of the one set and any other of the second."""

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys(place.id for place in (*self.causes, *self.others)))

    def is_dismissed(self, project: Project) -> bool:
        entries = (place.entry_in(project) for place in self.causes)
        return all(entry is not None and self.kind in entry.intended for entry in entries)

    def staged(self, project: Project) -> Project:
        """The project, with what the scenario needs."""
        return replace(project, hosts={**project.hosts, **{it.id: it for it in self.extra_hosts}})

    def to_data(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "ids": self.ids,
            "message": str(self.message),
            "dismiss_in": [place._asdict() for place in self.causes],
            "scenario": self.scenario.model_dump(exclude_defaults=True),
            "hosts": [host.model_dump(exclude_defaults=True) for host in self.extra_hosts],
        }


def set_dismissed(document: Document, finding: Finding, dismissed: bool) -> None:
    """One undoable edit. It lives in the entries, so it follows them through renames and files."""
    with document.edit(Text("Dismiss finding") if dismissed else Text("Restore finding")):
        for address in filter(None, (document.find(*place) for place in finding.causes)):
            field = EntryForm(document, address).child("intended")
            written = field.effective if isinstance(field.effective, list) else []
            kinds = [kind for kind in written if kind != finding.kind]
            field.store([*kinds, finding.kind] if dismissed else kinds)


def keep_scenario(document: Document, finding: Finding) -> Address:
    """Adds the scenario to the project, where it follows edits, as one undoable edit."""
    data = finding.to_data()
    with document.edit(Text("Keep the finding's scenario")):
        if hosts := [host for host in data["hosts"] if not document.find("hosts", host["id"])]:
            document.add("hosts", hosts)
        name = free_id(document, "scenarios", finding.scenario.id)
        return document.add("scenarios", [data["scenario"] | {"id": name}])


def listed(names: list[str]) -> Text:
    first = ", ".join(names[:_MOST_NAMED])
    if rest := names[_MOST_NAMED:]:
        return Text("{names} and {count:,} more", names=first, count=len(rest))
    return Text("{names}", names=first)
