from typing import Literal

import pytest

from app.document import Document
from buffruntime.model import Effect
from buffruntime.model.fields import Formula, Millis, field
from buffruntime.rules.effect_lists import EffectKind
from buffruntime.simulation import Plugin


class Knockback(Effect):
    """Pushes its receiver away."""

    kind: Literal["knockback"]
    metres: Formula = field("Distance")
    style: Literal["slide", "launch"] = field("Style", "", "slide")
    end: Millis = field("Ends after", "", 0)


class Physics(Plugin):
    id = "physics"
    effects = [EffectKind(Knockback, lambda effect, site: lambda *arguments: None)]


@pytest.fixture
def with_plugin(monkeypatch, write_project):
    """A document that uses an effect kind of an installed plugin."""
    physics = Physics()
    monkeypatch.setattr("buffruntime.simulation.projects.find_plugin", lambda name: physics)
    effect = {"kind": "knockback", "metres": "2 * stacks", "style": "launch", "end": 300}
    buff = {"id": "gust", "triggers": [{"on": "applied", "effects": [effect]}]}
    return Document.open(write_project({"plugins": ["physics"], "buffs": [buff]}))
