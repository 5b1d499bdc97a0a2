"""A problem is a value that says what is wrong and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from buffruntime.model import walking
from buffruntime.text import Text

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    """A problem within one entry, before it is known where the entry stands."""

    path: walking.Path
    message: Text
    severity: Severity = "error"
    span: tuple[int, int] | None = None


@dataclass(frozen=True)
class Problem:
    file: Path
    message: Text
    path: walking.Path = ()
    """From the top of the file: `("buffs", 3, "modifiers", 0, "value")`."""
    entry_id: str | None = None
    severity: Severity = "error"
    span: tuple[int, int] | None = None
    """The characters at fault, in a formula."""
    line: int | None = None

    @property
    def place(self) -> str:
        match self.path:
            case (str(section), int(index), *rest):
                return walking.place_text(section, self.entry_id or index, tuple(rest))
        return ".".join(map(str, self.path))

    @property
    def summary(self) -> str:
        """The message, after its place unless it concerns the whole file."""
        return ": ".join(filter(None, (self.place, str(self.message))))

    def __str__(self) -> str:
        file = f"{self.file}:{self.line}" if self.line else str(self.file)
        return f"{file}: {self.severity}: {self.summary}"


class ProjectError(ValueError):
    """A project that cannot be used. `problems` lists everything that is wrong with it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
