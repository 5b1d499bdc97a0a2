"""Definitions that nothing else names. Skills and hosts are where play starts, so never count."""

from collections.abc import Iterator
from typing import Final

from app.audit.findings import Finding, Place, listed
from app.audit.routes import TURN_MS
from app.audit.stage import Stage, Step, step
from app.document import Files, section_of
from app.refactoring.mentions import Reader
from buffruntime.model import SECTIONS, Entry
from buffruntime.text import Text

_MOST_APART: Final = 10
"""More of one section than this make one finding: the game probably uses them itself."""
_SECTIONS: Final = ("buffs", "attributes", "formulas", "strategies")


def unused(stage: Stage, files: Files) -> Iterator[Finding]:
    used = set(_uses(stage, files))
    for section in _SECTIONS:
        idle = [
            entry
            for entry in stage.project.section(section).values()
            if Place(section, entry.id) not in used
            and not getattr(entry, "innate", False)
            and getattr(entry, "kind", None) != "health"
        ]
        for dismissed in (False, True):
            alike = [entry for entry in idle if ("unused" in entry.intended) == dismissed]
            for group in [alike] if len(alike) > _MOST_APART else [[each] for each in alike]:
                scenario = stage.scenario(_showing(stage, section, group[0]), 5 * TURN_MS)
                causes = [Place(section, entry.id) for entry in group]
                message = _sentence(section, listed([entry.label for entry in group]))
                yield stage.finding("unused", message, scenario, causes)


def _uses(stage: Stage, files: Files) -> Iterator[Place]:
    """From the files, since a project no longer knows which buffs are parents."""
    reader = Reader(stage.project.vocabulary.context, stage.project.hosts.get)
    for file in files:
        for section in SECTIONS:
            for raw in section_of(file, section):
                for mention in reader.mentions(section, raw):
                    place = Place(
                        "buffs" if mention.kind == "events" else mention.kind, mention.name
                    )
                    if place != (section, raw["id"]):
                        yield place


def _showing(stage: Stage, section: str, entry: Entry) -> list[Step]:
    """A buff is tried on. Of the rest there is only to see that nothing happens."""
    if section == "buffs":
        return [stage.apply(entry.id)]
    if section == "attributes":
        return [step(TURN_MS, "set", host=stage.target, attribute=entry.id, value=1)]
    return []


def _sentence(section: str, names: Text) -> Text:
    return {
        "buffs": Text("No skill, trigger, host or scenario uses {names}.", names=names),
        "attributes": Text("Nothing reads or changes {names}.", names=names),
        "formulas": Text("No formula uses {names}.", names=names),
        "strategies": Text("No buff is re-applied by {names}.", names=names),
    }[section]
