import pytest

from app.forms.completing import complete
from app.forms.entering import judge
from app.forms.nudging import nudged
from app.forms.specs import FREE, specs_of
from app.forms.spelling import read, read_number, same, spell
from buffruntime.model import Buff

BUFF = specs_of(Buff)
TICKING = {
    "id": "a",
    "vars": {"power": 1},
    "modifiers": [{"attribute": "attack", "op": "add", "value": 1}],
    "triggers": [{"on": "tick", "every_ms": 1000, "effects": [{"kind": "heal", "amount": 1}]}],
}
AMOUNT, MODIFIER = ("triggers", 0, "effects", 0, "amount"), ("modifiers", 0, "value")


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("duration_ms", "1.5s", 1500),
        ("duration_ms", "5,000", 5000),
        ("duration_ms", "1000 * stacks", "1000 * stacks"),
        ("duration_ms", " ", None),
        ("strength", "0,25", 0.25),
        ("max_stacks", "５", 5),
        ("tags", "#debuff.fire，dot  magic", ["debuff.fire", "dot", "magic"]),
    ],
)
def test_text_reads_as_a_value(key, text, value):
    assert same(read(BUFF[key], text), value)


@pytest.mark.parametrize("value", ["12", 12, 1.0, 1.5, "true", True, "007", '"x"', " a, b ", ""])
def test_a_free_value_keeps_its_type(value):
    assert same(read(FREE, spell(FREE, value)), value)


@pytest.mark.parametrize(
    ("key", "text", "caret", "steps", "result"),
    [
        ("duration_ms", "4 s", 0, 3, "4.3 s"),
        ("duration_ms", "1 s", 0, -99, "100 ms"),
        ("max_stacks", "3", 0, -9, "1"),
        ("strength", "-2 * stacks", 0, 3, "1 * stacks"),
        ("strength", "5 + host.p2 * 0.25", 18, -1, "5 + host.p2 * 0.24"),
        ("strength", "5 + host.p2 * 0.25", 0, 1, "6 + host.p2 * 0.25"),
        ("strength", "host.stacks('40001')", 15, 1, "host.stacks('40001')"),
    ],
)
def test_a_number_steps_by_its_size(key, text, caret, steps, result):
    assert nudged(BUFF[key], text, caret, steps) == result


@pytest.mark.parametrize(
    ("path", "text", "first"),
    [
        (AMOUNT, "ti", "tick"),
        (AMOUNT, "2 * vars.", "power"),
        (AMOUNT, "att", "source.attack"),
        (AMOUNT, "hur", "hurt"),
        (AMOUNT, "host.has('燃", "burn')"),
        (AMOUNT, "host.cooldown_ms('", "slam')"),
        (AMOUNT, "event.", None),
        (MODIFIER, "chan", None),
        (MODIFIER, "host.remain", None),
        (("vars", "power"), "vars.", None),
        (("duration_ms",), "2 s", None),
        (("modifiers", 0, "attribute"), "a", "attack"),
        (("modifiers", 0, "attribute"), "mana", None),
        (("tags",), "x, deb", "debuff"),
    ],
)
def test_only_what_has_a_meaning_there_is_suggested(form_of, path, text, first):
    options = complete(form_of(TICKING).at(path), text, len(text)).options
    assert next((each.text for each in options), None) == first


@pytest.mark.parametrize(
    ("path", "text", "ready", "error"),
    [
        (("duration_ms",), "5 s", True, None),
        (("duration_ms",), "5", False, None),
        (("max_stacks",), "0", False, "This needs to be at least 1."),
        (("max_stacks",), "many", False, "This needs to be a number."),
        (("parent",), "bur", False, None),
        (MODIFIER, "tick", False, "“tick” has no meaning here."),
    ],
)
def test_only_valid_text_lands_while_it_is_typed(form_of, path, text, ready, error):
    verdict = judge(form_of(TICKING).at(path), text)
    assert (verdict.ready, verdict.error and str(verdict.error)) == (ready, error)


@pytest.mark.parametrize(
    ("text", "number"),
    [("1 200", 1200), ("1.200,5", 1200.5), ("1,200", 1200), ("1.200", 1.2), ("5,", 5)],
)
def test_a_form_reads_a_number_as_an_import_does(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["(5)", "5-", "5%", "5 s", "1e999"])
def test_a_formula_or_a_quantity_is_no_plain_number(text):
    assert read_number(text) is None
