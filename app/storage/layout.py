"""The JSON style of definition files: what fits on a line stays on it, so diffs read well."""

import json
from dataclasses import dataclass
from typing import Any, Final

WIDTH: Final = 120

_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


@dataclass(frozen=True)
class Layout:
    step: str = "  "
    """One level of indentation."""
    newline: str = "\n"

    def text(self, value: Any, indent: str = "", column: int = 0) -> str:
        """The value, as it is written from `column` of a line that starts with `indent`."""
        if _is_table(value) or (isinstance(value, dict) and any(map(_is_table, value.values()))):
            return self.spread(value, indent)
        line = one_line(value)
        if column + len(line) <= WIDTH or not value or not isinstance(value, dict | list):
            return line
        return self.spread(value, indent)

    def spread(self, value: dict[str, Any] | list[Any], indent: str) -> str:
        """A line or more for each member."""
        inner = indent + self.step
        if isinstance(value, dict):
            members = [(f"{inner}{one_line(key)}: ", item) for key, item in value.items()]
        else:
            members = [(inner, item) for item in value]
        lines = (head + self.text(item, inner, len(head)) for head, item in members)
        opener, closer = "{}" if isinstance(value, dict) else "[]"
        return self.newline.join((opener, f",{self.newline}".join(lines), indent + closer))


def dumps(data: dict[str, Any]) -> str:
    """A whole file's text, in which each entry starts a line."""
    layout = Layout()
    lines = []
    for key, value in data.items():
        head = f"{layout.step}{one_line(key)}: "
        if holds_objects(value):
            lines.append(head + layout.spread(value, layout.step))
        else:
            lines.append(head + layout.text(value, layout.step, len(head)))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def one_line(value: Any) -> str:
    return _encode(value)


def holds_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _is_table(value: Any) -> bool:
    return holds_objects(value) and len(value) > 1
