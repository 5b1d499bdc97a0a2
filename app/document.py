"""The open project: its files as JSON data, every edit to them, and the way back."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import Any, Final, NamedTuple

from psygnal import Signal

from buffruntime import Problem, Project
from buffruntime.loading import SUFFIX, SourceFile, read_files
from buffruntime.model import FORMAT, SECTIONS, walking
from buffruntime.simulation import ProjectChecker
from buffruntime.text import Text, TextError

ABSENT: Final = sentinel("ABSENT")
"""Set a key or a list item to this to take it out."""

Files = tuple[SourceFile, ...]
Changes = Mapping[Path, SourceFile | None]
"""Files by path. None stands for one that has gone."""


class Address(NamedTuple):
    """Where an entry stands. Unlike an id, every entry has one, however broken it is."""

    file: Path
    section: str
    position: int


@dataclass
class _Edit:
    label: Text
    before: Files
    after: Files
    merge_key: object


class Document:
    """Data is never changed in place. An edit copies what lies on its path and shares the rest,
    so undo is a swap, and the checker knows unchanged entries by their identity.
    """

    changed = Signal()
    stored = Signal()
    """`saved` is another, so `is_modified` may be."""

    def __init__(
        self, files: Sequence[SourceFile], path: Path | None = None, name: str = "project"
    ) -> None:
        self.path = path
        """The file or folder; None for a new project or an example, which has no place yet."""
        self._name = name
        self.files: Files = tuple(files)
        self.saved: Files = self.files
        """The files as they last were on disk."""
        self._checker = ProjectChecker()
        self._checking = Lock()
        self._checked = self._checker.check(self.files)
        self._forked_from = path, self.files, self.saved
        self._moved_by: Callable[[Path], Path] | None = None
        self._undo: list[_Edit] = []
        self._redo: list[_Edit] = []
        self._editing = False
        self._found: dict[str, dict[str, tuple[Path, int]]] = {}

    @classmethod
    def open(cls, path: Path) -> Document:
        """Opens a project whatever its errors. Raises `ProjectError` if nothing is there."""
        return cls(read_files(path), path)

    @classmethod
    def empty(cls, name: str = "project") -> Document:
        return cls([SourceFile(Path(f"project{SUFFIX}"), {"format": FORMAT})], name=name)

    @property
    def name(self) -> str:
        return self.path.resolve().name.removesuffix(SUFFIX) if self.path else self._name

    @property
    def project(self) -> Project:
        """The valid parts."""
        return self._checked.project

    @property
    def problems(self) -> list[Problem]:
        return self._checked.problems

    @property
    def is_modified(self) -> bool:
        return bool(differing(self.files, self.saved))

    @property
    def undo_label(self) -> Text | None:
        return self._undo[-1].label if self._undo else None

    @property
    def redo_label(self) -> Text | None:
        return self._redo[-1].label if self._redo else None

    def entries(self, section: str) -> Iterator[tuple[Address, Any]]:
        """Each entry as it is written, valid or not."""
        for file in self.files:
            for position, raw in enumerate(section_of(file, section)):
                yield Address(file.path, section, position), raw

    def find(self, section: str, entry_id: str) -> Address | None:
        if section not in self._found:
            # Backwards, so that the first of two with one id is kept.
            self._found[section] = {
                raw["id"]: (file.path, position)
                for file in reversed(self.files)
                for position, raw in reversed(list(enumerate(section_of(file, section))))
                if isinstance(raw, dict) and isinstance(raw.get("id"), str)
            }
        found = self._found[section].get(entry_id)
        return found and Address(found[0], section, found[1])

    def get(self, address: Address, path: walking.Path = ()) -> Any:
        """The value as it is written, or `ABSENT`. Do not change it."""
        value: Any = next((each.data for each in self.files if each.path == address.file), None)
        steps: tuple[Any, ...] = (address.section, address.position, *path)
        for step in steps:
            try:
                value = value[step] if isinstance(value, dict | list) else ABSENT
            except LookupError, TypeError:
                return ABSENT
        return value

    @contextmanager
    def edit(self, label: Text, merge_key: object = None) -> Iterator[None]:
        """Makes one undoable step of the changes inside, or of none if that raises.

        Steps in a row with an equal `merge_key`, such as those of typing or dragging, become one.
        """
        if self._editing:
            yield
            return
        before, self._editing = self.files, True
        try:
            yield
        except BaseException:
            self.files, self._found = before, {}
            raise
        finally:
            self._editing = False
        if self.files is before:
            return
        if merge_key is not None and self._undo and self._undo[-1].merge_key == merge_key:
            before = self._undo.pop().before
        self._undo.append(_Edit(label, before, self.files, merge_key))
        self._redo.clear()
        self._publish(self.files)

    def fork(self) -> Document:
        """A copy, history and all, for another thread to change and for `adopt` to take back."""
        fork = Document((), name=self._name)
        fork._take_state(self)
        fork.saved, fork._forked_from = self.saved, (self.path, self.files, self.saved)
        # What the checker remembers spares the fork, and then this document, a check of everything.
        fork._checker, fork._checking = self._checker, self._checking
        return fork

    def adopt(self, fork: Document) -> None:
        """Takes over at once what was done to a fork. Raises `TextError` if both were edited."""
        path, files, saved = fork._forked_from
        if fork.files is files:
            if fork.saved is not saved and self.path == path:
                # Only what it wrote: other files may have been reloaded meanwhile.
                now = {each.path: each for each in fork.saved}
                written = {each: now.get(each) for each in differing(saved, fork.saved)}
                self.set_saved(merged(self.saved, written))
        elif self.files is files:
            self._take_state(fork)
            if fork.saved is not saved:
                self.set_saved(fork.saved)
            self.changed.emit()
        elif fork.path and fork._moved_by and self.path == path:
            self.move(fork.path, fork._moved_by)
            self.set_saved(fork.saved)
        else:
            raise TextError(Text("The project changed meanwhile. Try again."))

    def end_merging(self) -> None:
        if self._undo:
            self._undo[-1].merge_key = None

    def set(self, address: Address, path: walking.Path, value: Any) -> None:
        """Sets one value in an entry, or with an empty path the entry. Call it inside `edit`."""
        old = self.get(address, path)
        # As JSON text, because 1 equals true and the order of vars matters.
        if old is value or (ABSENT not in (old, value) and json.dumps(old) == json.dumps(value)):
            return
        if old is ABSENT and len(path) == 1 and isinstance(entry := self.get(address), dict):
            value = with_key(entry, address.section, str(path[0]), value)
            path = ()
        self._replace(address.file, (address.section, address.position, *path), value)

    def set_entries(self, entries: Mapping[Address, Any]) -> None:
        """Replaces many entries, copying each list only once. Call it inside `edit`."""
        files = {each.path: each for each in self.files}
        lists: dict[tuple[Path, str], list[Any]] = {}
        for (path, section, position), entry in entries.items():
            if (path, section) not in lists:
                lists[path, section] = list(section_of(files[path], section))
            lists[path, section][position] = entry
        for (path, section), items in lists.items():
            self._replace(path, (section,), items)

    def add(self, section: str, entries: Sequence[Any], file: Path | None = None) -> Address:
        """Appends entries, by default to the last file that has such a list. Call it in `edit`.

        Returns the first one's address.
        """
        readable = [each for each in self.files if each.data is not None]
        wanted = [each for each in readable if each.path == file]
        fitting = [each for each in readable if section_of(each, section)]
        if not readable:
            fresh = self.files[0].path.with_name(f"added{SUFFIX}")
            readable.append(SourceFile(fresh, {"format": FORMAT}))
            self.set_files([*self.files, *readable])
        target = (wanted or fitting or readable)[-1]
        present = section_of(target, section)
        self._replace(target.path, (section,), [*present, *entries])
        return Address(target.path, section, len(present))

    def insert(self, address: Address, entry: Any) -> None:
        """Puts an entry there, before the one that is. Call it inside `edit`."""
        file = next(each for each in self.files if each.path == address.file)
        entries = list(section_of(file, address.section))
        entries.insert(address.position, entry)
        self._replace(address.file, (address.section,), entries)

    def set_files(self, files: Sequence[SourceFile]) -> None:
        """Replaces whole files. Call it inside `edit`."""
        if not self._editing:
            raise RuntimeError("A change must be made inside `edit`")
        self.files, self._found = tuple(files), {}

    def undo(self) -> None:
        if self._undo:
            self.end_merging()
            self._redo.append(self._undo.pop())
            self.end_merging()
            self._publish(self._redo[-1].before)

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self._redo.pop())
            self._publish(self._undo[-1].after)

    def set_saved(self, files: Sequence[SourceFile]) -> None:
        self.saved = tuple(files)
        self.end_merging()
        self.stored.emit()

    def take_in(self, changes: Changes) -> None:
        """Adopts other people's changes, in such a way that no undo can take them back."""
        for stack in (self._undo, self._redo):
            kept = takewhile(
                lambda edit: differing(edit.before, edit.after).isdisjoint(changes), stack[::-1]
            )
            stack[:] = [
                _Edit(edit.label, merged(edit.before, changes), merged(edit.after, changes), None)
                for edit in kept
            ][::-1]
        self.set_saved(merged(self.saved, changes))
        self._publish(merged(self.files, changes))

    def move(self, path: Path, place: Callable[[Path], Path]) -> None:
        """Gives the project another place, with its history. `place` says where each file goes."""
        place_of = self._moved_by = cache(place)

        def moved(files: Files) -> Files:
            return tuple(relocated(each, place_of(each.path)) for each in files)

        for edit in (*self._undo, *self._redo):
            edit.before, edit.after = moved(edit.before), moved(edit.after)
        self.path, self.saved = path, moved(self.saved)
        self._publish(moved(self.files))
        self.stored.emit()

    def _replace(self, file: Path, path: walking.Path, value: Any) -> None:
        self.set_files(
            [
                SourceFile(file, replaced(each.data, path, value)) if each.path == file else each
                for each in self.files
            ]
        )

    def _publish(self, files: Files) -> None:
        self.files, self._found = files, {}
        with self._checking:
            self._checked = self._checker.check(files)
        self.changed.emit()

    def _take_state(self, other: Document) -> None:
        self.path, self.files, self._found = other.path, other.files, {}
        self._checked = other._checked
        self._undo = [replace(edit) for edit in other._undo]
        self._redo = [replace(edit) for edit in other._redo]


def replaced(data: Any, path: walking.Path, value: Any) -> Any:
    """A copy with another value at `path`. A position just past a list's end appends."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(data) if isinstance(data, list) else []
        item = replaced(items[step] if step < len(items) else None, rest, value)
        items[step : step + 1] = [] if item is ABSENT else [item]
        return items
    keys = dict(data) if isinstance(data, dict) else {}
    keys[step] = replaced(keys.get(step), rest, value)
    if keys[step] is ABSENT:
        del keys[step]
    return keys


def differing(these: Files, those: Files) -> set[Path]:
    """The files that are in only one of the two, or whose data is not the very same."""
    left, right = ({(each.path, id(each.data)) for each in side} for side in (these, those))
    return {path for path, _ in left ^ right}


def merged(files: Files, changes: Changes) -> Files:
    """The files with those changes, in the order in which a folder is read."""
    by_path = {each.path: each for each in files} | dict(changes)
    return tuple(sorted(filter(None, by_path.values()), key=lambda each: each.path.parts))


def relocated(file: SourceFile, path: Path) -> SourceFile:
    return replace(file, path=path, problem=file.problem and replace(file.problem, file=path))


def with_key(entry: dict[str, Any], section: str, key: str, value: Any) -> dict[str, Any]:
    """A new key goes where the format lists it. In mid-object it also adds no comma to a line."""
    order = list(SECTIONS[section].model_fields)
    later = order[order.index(key) + 1 :] if key in order and key != "extra" else []
    items = list(entry.items())
    at = next((at for at, (name, _) in enumerate(items) if name in later), len(items))
    return dict([*items[:at], (key, value), *items[at:]])


def section_of(file: SourceFile, section: str) -> list[Any]:
    """Its entries as they are written; none if that is not a list."""
    entries = (file.data or {}).get(section)
    return entries if isinstance(entries, list) else []
