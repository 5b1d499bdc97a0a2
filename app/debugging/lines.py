"""What the debugger's panels show: a tree of lines, each leading to a record or a form field."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Final, Literal, NamedTuple

from app.debugging.evaluation import Evaluation
from buffruntime.model import SECTIONS
from buffruntime.model.walking import Path
from buffruntime.text import Text, number_text

Mark = Literal["heading", "passed", "failed", "skipped", "waiting", "current", "result", "note"]

MOST_LINES: Final = 200
"""In one list."""
_PLACE: Final = re.compile(r"(\w+)\[(.+?)\]((?:\.\w+|\[\d+\])*)")


class Place(NamedTuple):
    """A field of a definition."""

    section: str
    entry: str
    field: Path = ()

    def inside(self, *steps: str | int) -> Place:
        return self._replace(field=(*self.field, *steps))

    @classmethod
    def parse(cls, text: str | None) -> Place | None:
        """The reverse of `walking.place_text`."""
        match = _PLACE.fullmatch(text or "")
        if match is None or match[1] not in SECTIONS:
            return None
        steps = re.findall(r"\.(\w+)|\[(\d+)\]", match[3])
        return cls(match[1], match[2], tuple(key or int(index) for key, index in steps))


@dataclass
class Line:
    text: Text
    value: Text | None = None
    mark: Mark | None = None
    place: Place | None = None
    seq: int | None = None
    runtime_id: int | None = None
    parts: list[Line] = field(default_factory=list)
    folded: bool = False
    """Whether its parts are hidden at first."""


def verbatim(value: object) -> Text:
    """Names, formulas and numbers, which are the same in every language."""
    return Text("{value}", value=number_text(value) if isinstance(value, float) else value)


def heading(text: Text, parts: list[Line], value: Text | None = None) -> Line:
    return Line(text, value, "heading", parts=parts)


def more_line(count: int) -> Line:
    return Line(Text("… and {count:,} more", count=count), mark="note")


def listing(text: Text, lines: Iterable[Line], count: int, empty: Text | None = None) -> Line:
    """A heading over the first `MOST_LINES` of `count` lines."""
    parts = list(islice(lines, MOST_LINES))
    if count > len(parts):
        parts.append(more_line(count - len(parts)))
    elif not parts and empty:
        parts.append(Line(empty, mark="note"))
    return heading(text, parts, Text("{count:,}", count=count))


def working(evaluation: Evaluation, place: Place | None, label: Text | None = None) -> Line:
    """A formula with its value, above its parts with theirs."""
    text = verbatim(evaluation.formula)
    if label is not None:
        is_number = evaluation.formula == str(evaluation.result)
        text = label if is_number else Text("{label}: {formula}", label=label, formula=text)
    inner = Place("formulas", evaluation.named, ("value",)) if evaluation.named else place
    parts = [working(part, inner) for part in evaluation.parts]
    drawn_inside = sum(len(part.draws) for part in evaluation.parts)
    parts += [
        Line(Text("random number"), verbatim(draw), place=place)
        for draw in evaluation.draws[drawn_inside:]
    ]
    if evaluation.error is not None:
        parts = parts or [Line(evaluation.error, mark="note", place=place)]
        return Line(text, Text("failed"), "failed", place, parts=parts)
    return Line(text, evaluation.result, place=place, parts=parts)


def condition(evaluation: Evaluation, place: Place | None, label: Text | None = None) -> Line:
    """As `working`, marked by whether it holds."""
    line = working(evaluation, place, label)
    line.mark = "passed" if evaluation.value else "failed"
    return line
