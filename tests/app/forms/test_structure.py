import pytest

from app.document import Document
from app.forms import entering, levels, structure
from app.forms.entries import EntryForm
from app.forms.keys import KeyField
from app.forms.options import kinds_for
from app.forms.specs import model_words, specs_of
from buffruntime.model import Effect, Step, Trigger
from buffruntime.model.effects import EFFECTS
from buffruntime.model.steps import STEPS
from buffruntime.model.triggers import TRIGGERS


def errors(form):
    return [str(each) for each in form.document.problems if each.severity == "error"]


@pytest.mark.parametrize(
    ("family", "base"), [(EFFECTS, Effect), (TRIGGERS, Trigger), (STEPS, Step)]
)
def test_every_kind_has_a_label_that_can_be_translated(family, base):
    labels = specs_of(base)[family.key].hints["choices"]
    assert labels.keys() == family.built_in.keys()
    assert set(labels.values()) <= model_words()


def test_whatever_is_offered_is_valid_from_the_start(form_of):
    form, offered = form_of({"id": "a"}), set()
    structure.add(form.child("modifiers"))
    for moment in TRIGGERS.built_in:
        effects = structure.add(form.child("triggers"), moment).child("effects")
        for kind in kinds_for(effects.child(0)):
            offered.add(kind.kind)
            structure.add(effects, kind.kind)
        assert errors(form) == []
        structure.remove(effects.parent)
    assert offered == EFFECTS.built_in.keys()


@pytest.mark.parametrize("kind", STEPS.built_in)
def test_a_new_step_is_valid(form_of, kind):
    document = form_of({"id": "a"}).document
    scenario = EntryForm(document, document.find("scenarios", "fight"))
    structure.add(scenario.child("steps"), kind)
    assert document.project.scenarios["fight"].steps[0].kind == kind


@pytest.fixture
def base_values(write_project):
    attributes = [
        {"id": "health", "kind": "health", "max": "max_health"},
        {"id": "max_health", "initial": 100},
        {"id": "mana", "kind": "pool", "max": 50},
        {"id": "haste", "initial": 0.5},
    ]
    hosts = [{"id": "boss", "attributes": {"max_health": 900}}]
    document = Document.open(write_project({"attributes": attributes, "hosts": hosts}))
    return EntryForm(document, document.find("hosts", "boss")).child("attributes")


def test_a_new_base_value_is_what_the_host_had_without_it(base_values):
    for _ in range(3):
        structure.add(base_values)
    assert str(base_values.value) == "{'max_health': 900, 'health': 900, 'mana': 50, 'haste': 0.5}"


def test_a_base_value_follows_its_attribute_until_it_is_typed(base_values):
    entering.land(KeyField(structure.add(base_values)), "mana")
    assert base_values.value == {"max_health": 900, "mana": 50}
    base_values.child("mana").set(7)
    entering.land(KeyField(base_values.child("mana")), "haste")
    assert base_values.value == {"max_health": 900, "haste": 7}


def test_a_var_that_an_application_sets_starts_as_the_buffs_own(form_of):
    applying = {"on": "applied", "effects": [{"kind": "apply", "buff": "b"}]}
    form = form_of({"id": "a", "triggers": [applying]}, {"id": "b", "vars": {"shield": 80}})
    assert structure.add(form.at(("triggers", 0, "effects", 0, "vars"))).value == 80


def test_another_kind_keeps_what_still_has_a_meaning(form_of):
    damage = {"kind": "damage", "amount": 7, "to": "source"}
    form = form_of({"id": "a", "triggers": [{"on": "applied", "effects": [damage]}]})
    effect = form.at(("triggers", 0, "effects", 0))
    structure.change_kind(effect, "heal")
    assert effect.value == damage | {"kind": "heal"}
    structure.change_kind(effect, "change")
    assert effect.value == {"kind": "change", "to": "source", "attribute": "mana", "by": 10}


def test_an_inherited_list_is_copied_on_its_first_change(form_of):
    parent = {"id": "base", "modifiers": [{"attribute": "attack", "op": "add", "value": 1}]}
    form = form_of({"id": "a", "parent": "base"}, parent)
    value = form.at(("modifiers", 0, "value"))
    value.set(2)
    buffs = form.document.project.buffs
    assert [buffs[each].modifiers[0].value for each in ("a", "base")] == [2, 1]
    value.set(1)
    assert form.written == {"id": "a", "parent": "base"}
    structure.remove(value.parent)
    assert form.written["modifiers"] == []


def test_a_formula_becomes_a_table_with_its_level_declared_first(form_of):
    form = form_of({"id": "a", "vars": {"power": 5}})
    levels.tabulate(form.at(("vars", "power")))
    assert list(form.written["vars"].items()) == [
        ("level", 1),
        ("power", "pick(vars.level, 5, 5, 5)"),
    ]


def test_a_level_changes_and_the_rest_of_the_formula_stays(form_of):
    form = form_of({"id": "a", "strength": "2 * pick((stacks), (1 + 2) * 3, (max(1, 2)), 9) + 1"})
    levels.levels_of(form.child("strength"))[2].set(10)
    assert form.written["strength"] == "2 * pick((stacks), (1 + 2) * 3, (max(1, 2)), 10) + 1"
