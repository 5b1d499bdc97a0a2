"""Where a value stands in JSON text, which the `json` module does not tell."""

import json
import re
from bisect import bisect_left
from functools import cached_property

from buffruntime.model.walking import Path

_GAP = re.compile(r"[\s,:]*")
_decode = json.JSONDecoder().raw_decode


class Positions:
    """Looks paths up in valid JSON, scanning each container at most once."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._whole = (self._skip(0), len(text.rstrip()))
        self._children: dict[int, dict[str | int, tuple[int, int]]] = {}

    def span(self, path: Path) -> tuple[int, int]:
        """The characters of the value at `path`, or of the nearest value around it that exists."""
        span = self._whole
        for step in path:
            if span[0] not in self._children:
                self._children[span[0]] = self._scan(span[0])
            if step not in self._children[span[0]]:
                break
            span = self._children[span[0]][step]
        return span

    def line(self, path: Path) -> int:
        return bisect_left(self._line_ends, self.span(path)[0]) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\r\n?|\n", self._text)]

    def _scan(self, start: int) -> dict[str | int, tuple[int, int]]:
        children: dict[str | int, tuple[int, int]] = {}
        opener = self._text[start]
        if opener not in "[{":
            return children
        position = self._skip(start + 1)
        while self._text[position] not in "]}":
            key: str | int = len(children)
            if opener == "{":
                key, end = _decode(self._text, position)
                position = self._skip(end)
            _, end = _decode(self._text, position)
            children[key] = (position, end)
            position = self._skip(end)
        return children

    def _skip(self, position: int) -> int:
        gap = _GAP.match(self._text, position)
        return gap.end() if gap else position
