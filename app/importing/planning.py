"""What an import would do to a project, worked out and checked before anything changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from app.document import ABSENT, Document
from app.importing.building import keep_in_extra
from app.importing.merging import FROM_SHEET, Raw, merge
from app.importing.needs import needed
from app.importing.placing import Key, Update, entries_of, updated
from app.importing.results import Imported, Incoming, Note, Severity, in_order
from app.jobs import Progress
from app.review.changes import changes
from app.sheets.grid import Place, SheetError, text_of
from app.storage.saving import check_reopens
from buffruntime import Problem
from buffruntime.loading import SourceFile
from buffruntime.simulation import ProjectChecker
from buffruntime.text import Text

_MOST_ROUNDS: Final = 8
"""Setting one part aside can spoil another, as a var does the trigger that reads it."""


@dataclass
class Plan:
    updates: list[Update] = field(default_factory=list)
    unchanged: int = 0
    absent: list[Key] = field(default_factory=list)
    """The project's entries that the sheets lack. They stay."""
    notes: list[Note] = field(default_factory=list)
    plugins: list[str] = field(default_factory=list)
    is_sound: bool = True
    """Whether it brings no error into the project."""

    @property
    def summary(self) -> Text:
        added = sum(update.changes is None for update in self.updates)
        return Text(
            "{added:,} added, {changed:,} changed, {same:,} unchanged.",
            added=added,
            changed=len(self.updates) - added,
            same=self.unchanged,
        )

    def apply(self, document: Document, updates: Iterable[Update] | None = None) -> None:
        """All its updates or only those, as one undoable edit."""
        chosen = self.updates if updates is None else updates
        with document.edit(Text("Import")):
            document.set_files(updated(document.files, chosen, self.plugins))


def plan_import(files: Sequence[SourceFile], imported: Imported, progress: Progress) -> Plan:
    """A part of a team's buff that would be an error is reported, and moved to `extra` in place."""
    for file in files:
        if file.data is None:
            message = Text("Repair {file} first: it may hold the same ids.", file=file.path.name)
            raise SheetError(message)
    present, checker = entries_of(files), ProjectChecker()
    known = {_identity(each) for each in checker.check(files).errors}
    entries = {(each.section, each.data["id"]): each for each in imported.entries}
    updates: dict[Key, Update] = {}
    plan, stale = Plan(notes=list(imported.notes), plugins=imported.plugins), list(entries)
    for attempt in range(_MOST_ROUNDS + 1):
        for done, key in enumerate(stale):
            progress(0.9 if attempt else 0.4 * done / len(stale))
            updates[key] = _update(present.get(key), entries[key], imported)
        sound = [each for key, each in updates.items() if "id" not in entries[key].unread]
        changed = [each for each in sound if each.changes != []]
        plan.updates = [*needed(imported, [each.data for each in changed], present), *changed]
        plan.unchanged = len(sound) - len(changed)
        after = updated(files, plan.updates, plan.plugins)
        for file in after:
            check_reopens(file)
        found = checker.check(after).errors
        errors = [each for each in found if _identity(each) not in known]
        may_mend = not imported.is_own and attempt < _MOST_ROUNDS
        mended = [_meet(each, plan, entries, updates, may_mend) for each in errors]
        stale = list(dict.fromkeys(filter(None, mended)))
        plan.is_sound = not errors
        if not stale:
            break
    plan.absent = [key for key in present if key[0] in imported.fields and key not in entries]
    plan.notes = in_order(plan.notes)
    return plan


def _update(old: Raw | None, entry: Incoming, imported: Imported) -> Update:
    data, kept = merge(old, entry, imported)
    if old is None:
        return Update(entry.section, entry.data["id"], data)
    telling = [
        each
        for each in changes(_with_extra(old), _with_extra(data))
        if each.path != ("extra", FROM_SHEET)
        # Inside a list, a null is the default written out.
        and not (
            each.before is None and each.after is ABSENT and isinstance([*each.path, ""][1], int)
        )
    ]
    return Update(entry.section, entry.data["id"], data, telling, kept)


def _with_extra(entry: Raw) -> Raw:
    return entry if "extra" in entry else entry | {"extra": {}}


def _identity(problem: Problem) -> tuple[str, str]:
    return problem.place, str(problem.message)


def _meet(
    error: Problem,
    plan: Plan,
    entries: dict[Key, Incoming],
    updates: dict[Key, Update],
    may_mend: bool,
) -> Key | None:
    """Reports an error at its cell. Returns the entry's key if a part of it was set aside."""
    key, path = (str(error.path[0]), error.entry_id or ""), error.path[2:]
    if key not in entries:
        plan.notes.append(Note("error", Place(error.place), "", error.message))
        return None
    entry, merged = entries[key], updates[key].data
    origin = entry.origin_at(merged, path)
    # A team's own word for a strategy is a meaning still to be mapped, not a wrong value.
    severity: Severity = "warning" if may_mend and path == ("strategy",) else "error"
    plan.notes.append(Note(severity, origin.place, text_of(origin.cell), error.message))
    if not may_mend or not path or path[0] not in entry.data:
        return None
    name, value = str(path[0]), entry.data[str(path[0])]
    entry.unread.add(name)
    if name == "id":
        return key
    if len(path) > 1 and isinstance(value, list):
        faulty = merged[name][path[1]]
        rest: list[object] | Raw = [each for each in value if each != faulty]
    elif len(path) > 1 and isinstance(value, dict):
        rest = {each: value[each] for each in value if each != path[1]}
    else:
        rest = []
    if rest == value and rest:  # the fault is in a part that the project had
        return None
    entry.data[name] = rest
    if not rest:
        del entry.data[name]
    keep_in_extra(entry, origin)
    return key
