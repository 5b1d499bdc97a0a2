"""Forms show whatever is written, keep it, and can repair it."""

from typing import Literal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QWidget

from app.document import Document
from buffruntime import EffectKind, Plugin
from buffruntime.model import SECTIONS, Effect
from buffruntime.model.fields import AttributeRef, TimeFormula, field
from definitions import EXAMPLES
from tests.support import processes
from ui.forms import FormView

pytestmark = pytest.mark.features("ui.editor")
CASES = sorted(processes.CASES.glob("*.buffs.json"))


def keys_in(value, path=()):
    """The dotted path of each plain value in it."""
    if isinstance(value, dict | list) and path[-1:] != ("tags",):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from keys_in(item, (*path, step))
    else:
        yield path


def test_every_entry_of_the_cases_and_examples_shows_and_stays_as_it_is(qtbot, studio):
    session = studio.session
    form = FormView(studio)
    qtbot.addWidget(form)
    form.show()
    assert CASES
    for path in [*CASES, *EXAMPLES.values()]:
        session.open(document := Document.open(path))
        for section in SECTIONS:
            for address, raw in document.entries(section):
                form.show_entry(address, omit=(("steps",),))
                assert form.findChild(QWidget, "field:id").text() == raw["id"]
                form.settle()
        assert not document.is_modified, path


def test_every_kind_of_step_shows_all_that_it_holds(qtbot, studio):
    session = studio.session
    form, seen = FormView(studio), set()
    qtbot.addWidget(form)
    form.show()
    for path in CASES:
        session.open(Document.open(path))
        for address, raw in session.document.entries("scenarios"):
            for at, step in enumerate(raw["steps"]):
                if (shape := (step["kind"], *step)) not in seen:
                    seen.add(shape)
                    form.show_entry(address, ("steps", at))
                    for key in keys_in(step, ("steps", at)):
                        box = form.findChild(QWidget, "field:" + ".".join(map(str, key)))
                        assert box.isVisible(), (path, key)


def test_a_broken_entry_is_shown_kept_and_repaired(designer):
    foreign = {"kind": "teleport", "metres": 5}
    trigger = {"on": "applied", "effects": [foreign]}
    broken = {"id": 7, "duraton_ms": 3000, "max_stacks": "3", "modifiers": "none", "scope": "world"}
    designer.open(broken | {"triggers": [trigger]})
    assert "Did you mean “duration_ms”?" in designer.note("duraton_ms")
    assert "“kind” cannot be “teleport”" in designer.note("triggers.0.effects.0")
    assert designer.field("triggers.0.effects.0.metres").text() == "5"
    assert designer.field("scope").currentText() == "world"

    designer.type("id", "7")
    designer.type("duraton_ms:key", "duration_ms")
    designer.type("max_stacks", "3")
    designer.click("reset:modifiers")
    designer.choose("scope", "Application")
    assert designer.entry["triggers"] == [trigger]
    designer.click("remove:triggers.0.effects.0")
    assert designer.session.document.project.buffs["7"].duration_ms == 3000


@pytest.mark.parametrize("junk", [None, True, 10**400, "x", [], [[1], {"a": None}], {"a": [{}]}])
def test_any_value_in_any_key_shows(designer, junk):
    def spoilt(model):
        return dict.fromkeys(model.model_fields, junk)

    nested = {"on": "tick", "every_ms": junk, "effects": [junk, spoilt(Effect) | {"kind": "apply"}]}
    sections = {name: [junk, spoilt(model)] for name, model in SECTIONS.items()}
    sections["buffs"].append({"id": "a", "vars": {"v": junk}, "triggers": [junk, nested]})
    sections["buffs"].append({"id": "b", "parent": "a", "vars": junk, "strength": "vars.v"})
    designer.studio.load(sections)
    for name, entries in sections.items():
        for position in range(len(entries)):
            designer.select(name, position)
            assert designer.field("id")
    assert not designer.session.document.is_modified


def test_extra_is_rows_of_keys_and_values(designer):
    designer.open({"id": "a", "extra": {"icon": {"size": 32}, "code": "12"}})
    assert designer.field("extra.code").text() == '"12"'
    designer.type("extra.icon.size", "64")
    designer.click("add:extra")
    designer.keys("sound\t")
    designer.keys("burn.ogg\r")
    assert designer.entry["extra"] == {"icon": {"size": 64}, "code": "12", "sound": "burn.ogg"}


def test_a_long_list_is_shown_a_page_at_a_time(designer):
    designer.open({"id": "a", "extra": {f"key{n}": n for n in range(5000)}})
    assert not designer.field("extra.key0")
    designer.click("more:extra:items")
    assert designer.field("extra.key29")
    assert not designer.field("extra.key30")


class Drain(Effect):
    """Saps a stat for a while."""

    kind: Literal["drain"]
    stat: AttributeRef = field("Saps")
    over_ms: TimeFormula = field("Over", start=500)
    style: Literal["slow_fade", "sudden"] = "sudden"


class Draining(Plugin):
    id = "draining"
    effects = (EffectKind(Drain, lambda effect, site: lambda subject, frame: None),)


def test_a_plugins_effect_has_a_form_and_a_description(designer, monkeypatch):
    monkeypatch.setattr("buffruntime.simulation.projects.find_plugin", lambda name: Draining())
    designer.open({"id": "a", "triggers": [{"on": "applied", "effects": []}]}, plugins=["draining"])
    designer.click("add:triggers.0.effects", "drain")
    designer.type("triggers.0.effects.0.stat", "arm")
    designer.type("triggers.0.effects.0.over_ms", "2s")
    designer.choose("triggers.0.effects.0.style", "Slow fade")
    [effect] = designer.session.document.project.buffs["a"].triggers[0].effects
    assert effect == Drain(kind="drain", stat="armor", over_ms=2000, style="slow_fade")
    designer.wait_for_description("Drain on the host (Saps: armor, Over: 2 s, Style: slow_fade)")


def test_markup_in_names_stays_text(designer):
    name = "<b>R&D</b> {x}"
    apply = {"on": "applied", "effects": [{"kind": "apply", "buff": name}]}
    child = {"id": "a", "parent": name, "description": "<i>{1 + 1}</i>", "triggers": [apply]}
    designer.open(child, {"id": name, "duration_ms": 1000})
    designer.wait_for_description(f"applies {name} to the host")
    designer.wait_for_description("<i>2</i>")
    tip = designer.find("inherited:duration_ms").toolTip()
    assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    designer.type("triggers.0.effects.0.buff", "<h1>")
    assert "“<h1>”" in designer.note("triggers.0.effects.0.buff")
    labels = designer.panel.findChildren(QLabel)
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
