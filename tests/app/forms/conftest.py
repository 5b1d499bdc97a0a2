import pytest

from app.document import Document
from app.forms.entries import EntryForm

WORLD = {
    "attributes": [
        {"id": "health", "kind": "health", "initial": 100},
        {"id": "mana", "kind": "pool", "max": 50},
        {"id": "attack", "initial": 20},
    ],
    "formulas": [{"id": "hurt", "value": "host.health < 30"}],
    "skills": [{"id": "slam", "tags": ["melee"]}],
    "hosts": [{"id": "hero"}],
    "scenarios": [{"id": "fight"}],
}


@pytest.fixture
def form_of(write_project):
    """The form of the first of those buffs, in a small world."""

    def form(*buffs):
        other = {"id": "burn", "name": "燃烧", "tags": ["debuff.fire"]}
        document = Document.open(write_project({**WORLD, "buffs": [*buffs, other]}))
        return EntryForm(document, document.find("buffs", buffs[0]["id"]))

    return form
