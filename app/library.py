"""A document's entries as people look for them: by section, by label, and by search."""

import unicodedata
from functools import cached_property
from typing import Any, Final, NamedTuple

from app.document import Address, Document
from buffruntime.model import BUILT_IN_STRATEGIES
from buffruntime.text import Text

SECTION_TITLES: Final = {
    "buffs": Text("Buffs"),
    "mutex": Text("Mutex rules"),
    "strategies": Text("Strategies"),
    "skills": Text("Skills"),
    "attributes": Text("Attributes"),
    "formulas": Text("Formulas"),
    "hosts": Text("Hosts"),
    "scenarios": Text("Scenarios"),
}


class Item(NamedTuple):
    address: Address | None
    """None for a built-in strategy."""
    raw: Any

    @property
    def id(self) -> str:
        return self._written("id")

    @property
    def label(self) -> str:
        """Empty for an entry with neither name nor id."""
        return " ".join((self._written("name") or self.id).split())

    def _written(self, key: str) -> str:
        value = self.raw.get(key) if isinstance(self.raw, dict) else None
        return "" if value is None else str(value)


class Library:
    """Of the document as it is now. Make another after an edit."""

    def __init__(self, document: Document) -> None:
        self._project = document.project
        self.sections = {
            section: list(map(Item._make, document.entries(section))) for section in SECTION_TITLES
        }
        self.sections["strategies"] += [Item(None, {"id": name}) for name in BUILT_IN_STRATEGIES]

    def search(self, query: str) -> dict[str, list[Item]]:
        """Those with every word of the query in an id, a name or a `#tag`."""
        words = folded(query).split()
        if not words:
            return self.sections
        found = {}
        for section, pairs in self._texts.items():
            for word in words:
                pairs = [pair for pair in pairs if word in pair[0]]
            found[section] = [item for _, item in pairs]
        return found

    def tags_of(self, section: str, item: Item) -> list[Any]:
        """Inherited ones too."""
        entry = self._project.buffs.get(item.id) if section == "buffs" else None
        tags = entry.tags if entry else isinstance(item.raw, dict) and item.raw.get("tags")
        return tags if isinstance(tags, list) else []

    @cached_property
    def _texts(self) -> dict[str, list[tuple[str, Item]]]:
        def text(section: str, item: Item) -> str:
            tags = [f"#{tag}" for tag in self.tags_of(section, item)]
            return folded(" ".join([item.id, item.label, *tags]))

        return {
            section: [(text(section, item), item) for item in items]
            for section, items in self.sections.items()
        }


def folded(text: str) -> str:
    """Without the differences of case, and of the full-width letters that an IME types."""
    return unicodedata.normalize("NFKC", text).casefold()


def label_at(document: Document, address: Address) -> str:
    return Item(address, document.get(address)).label or f"#{address.position + 1}"
