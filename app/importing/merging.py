"""Brings a sheet's entry into the project's, keeping what was added in the studio.

A part that the sheet has replaces the project's. A part that it lacks is removed only if it once
came from the sheet: the studio's own sheets say so in a column, and a buff from a team's sheet
says so under `FROM_SHEET` in its `extra`.
"""

from typing import Any, Final, NamedTuple

from app.importing.results import Imported, Incoming
from app.sheets.parts import field_of, part_name, part_names, split

FROM_SHEET: Final = "$sheet"

Raw = dict[str, Any]


class Merged(NamedTuple):
    data: Raw
    kept: list[str]
    """The project's parts that stay although the sheet lacks them."""


def merge(old: Raw | None, incoming: Incoming, imported: Imported) -> Merged:
    new, fields = incoming.data, imported.fields.get(incoming.section, set()) - incoming.unread
    if old is not None and imported.is_own:  # where an item may have been read only in part
        new = {key: value for key, value in new.items() if key not in incoming.unread - {"extra"}}
    earlier = incoming.exported if imported.is_own else _from_sheet(old or {})
    removable = {part for part in earlier if field_of(part) in fields} | imported.extras
    if not imported.is_own:
        # A null clears the field, and needs writing only to hide a parent's value.
        cleared = (
            []
            if new.get("parent") or (old or {}).get("parent")
            else [k for k in new if new[k] is None]
        )
        removable.update(cleared)
        new = _marked({key: new[key] for key in new if key not in cleared}, earlier, removable)
        removable.add(part_name("extra", FROM_SHEET))
    if old is None:
        return Merged(new, [])
    merged, kept = {}, []
    for field in old | new:
        ours, theirs = split(field, old.get(field)), split(field, new.get(field))
        if ours and (theirs is not None or field not in new):
            staying = [
                part for part in ours if part not in removable and part not in (theirs or ())
            ]
            kept += staying
            value = _joined(field, ours, theirs or {}, staying)
            if value or field in new:
                merged[field] = dict(value) if isinstance(old[field], dict) else value
        elif field in new:
            merged[field] = new[field]
        elif field not in removable:
            merged[field] = old[field]
            kept += [field] if old[field] not in (None, [], {}) else []
    return Merged(merged, kept)


def _joined(field: str, ours: Raw, theirs: Raw, staying: list[str]) -> list[Any]:
    """In the sheet's order, with what stays where it was. `extra` has no order that matters."""
    if field == "extra":
        return [
            (ours | theirs)[part] for part in ours | theirs if part in theirs or part in staying
        ]
    items = list(theirs.values())
    for position, part in enumerate(ours):
        if part in staying:
            items.insert(position, ours[part])
    return items


def _from_sheet(entry: Raw) -> list[str]:
    extra = entry.get("extra")
    return str(extra.get(FROM_SHEET, "")).split() if isinstance(extra, dict) else []


def _marked(new: Raw, earlier: list[str], removable: set[str]) -> Raw:
    given = [part for part in part_names(new) if field_of(part) != "extra"]
    parts = dict.fromkeys([*(e for e in earlier if e in given or e not in removable), *given])
    extra = new.get("extra", {})
    if not parts or not isinstance(extra, dict):
        return new
    return new | {"extra": extra | {FROM_SHEET: " ".join(parts)}}
