"""The rule that a cell of the matrix stands for."""

from app.document import Address, Document
from app.refactoring import free_id
from buffruntime.text import Text


def add_rule(document: Document, incoming: str, existing: str, action: str) -> Address:
    """A rule for just this pair."""
    name = free_id(document, "mutex", f"{incoming}_meets_{existing}")
    rule = {"id": name, "incoming": incoming, "existing": existing, "action": action}
    with document.edit(Text("Add “{name}”", name=name)):
        return document.add("mutex", [rule])
