"""A dict's key as a field of its own."""

from typing import Any

from app.document import ABSENT
from app.forms.entries import Field
from buffruntime import Problem


class KeyField(Field):
    """It has its value's path. Change it with `entering.land`, which renames its uses too."""

    def __init__(self, item: Field) -> None:
        super().__init__(item.parent, item.step, item.parent.spec.key)

    @property
    def name(self) -> str:
        return f"{super().name}:key"

    @property
    def value(self) -> Any:
        return self.step

    @property
    def inherited(self) -> Any:
        return ABSENT

    @property
    def problems(self) -> list[Problem]:
        return []  # its value's field shows them
