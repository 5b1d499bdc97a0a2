import pytest

from buffruntime.formula import (
    Environment,
    FormulaError,
    FormulaSyntaxError,
    Language,
    Scope,
    SplitMix64,
    parse,
)

DOUBLING = {f"f{n}": f"f{n + 1} + f{n + 1}" for n in range(40)} | {"f40": "1"}
LANGUAGE = Language(frozenset({"攻击"}), {"two": "1 + 1", "a": "b", "b": "a", **DOUBLING})


def value(text):
    return Environment(LANGUAGE, {}, SplitMix64(0).draw).compile(text, "here")(None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 * two", 6),
        (" 10 - 2 - 3\n- 1", 4),
        ("10 - (2 - 3)", 11),
        ("-2 ** 2", -4),
        ("7 // 2 + 7 % 2 + 1 / 4", 4.25),
        ("1 < 2 <= 2 and not false", 1),
        ("5 if 0 or false else 6", 6),
        ("round(2.5) + round(-2.5)", 1),
        ("floor(0.1 * 3 * 10 - 1e-12) + ceil(0.1 * 3 * 10)", 6),
        ("clamp(9, 1, 5) + abs(-1) + min(4, 2, 3) + max(1, 2)", 10),
        ("pick(0, 5, 8) + pick(2.9, 5, 8, 13) + pick(9, 5, 8)", 21),
        ("chance(1) + chance(0)", 1),
        ("+".join("1" * 1000), 1000),
        ("-" * 49 + "1", -1),
    ],
    ids=lambda each: str(each)[:30],
)
def test_arithmetic(text, expected):
    assert value(text) == expected


def test_random_numbers_are_the_top_53_bits_of_splitmix64():
    generator = SplitMix64(1234567)
    reference = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [generator.draw() for _ in reference] == [(each >> 11) / 2**53 for each in reference]


@pytest.mark.parametrize(
    "text", ["1 / 0", "1 % 0", "9 ** 9 ** 9 ** 9", "1e308 * 10", "(-8) ** 0.5", "floor(1e308 * 10)"]
)
def test_a_formula_without_a_number_fails_with_its_place(text):
    with pytest.raises(FormulaError, match=r"^here: "):
        value(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("__import__('os')", "Quoted text"),
        ("().__class__", "only numbers"),
        ("host.__class__", "No attribute"),
        ("host.攻击.real", "only numbers"),
        ("[1] * 10 ** 9", "only numbers"),
        ("'a' * 10 ** 9", "Quoted text"),
        ("1 << 99999999", "only numbers"),
        ("(lambda: 1)()", "only numbers"),
        ("min(*two)", "only numbers"),
        ("max(1, 2, key=two)", "only numbers"),
        ("(x := 1)", "only numbers"),
        ("f'{1}'", "only numbers"),
        ("1j", "only numbers"),
        ("1 in two", "only numbers"),
        ("eval(1)", "No function"),
        ("2 ^ 3", r"\*\*"),
        ("True", "small letters"),
        ("1e999", "too large"),
        ("1 +", "not a formula"),
        ("1\0", "formula"),
        ("  ", "empty"),
        ("min（1，2）", "full-width"),
        ("host.has(#fire)", "in quotes"),
        ("host.has(two)", "in quotes"),
        ("clamp(1, 2)", "3 or more"),
        ("twoo", "Did you mean “two”"),
        ("a", "a → b → a"),
        ("f0", "levels|characters"),
        ("f25", "2,000 characters"),
        ("1" + " " * 2000, "2,000 characters"),
        ("-" * 50 + "1", "50 levels"),
        ("-" * 1999 + "1", "50 levels"),
        ("(" * 900 + "1" + ")" * 900, "50 levels"),
    ],
    ids=lambda each: ascii(each[:20]),
)
def test_nothing_else_parses(text, message):
    with pytest.raises(FormulaSyntaxError, match=message):
        parse(text, LANGUAGE, Scope())


def test_positions_count_characters_not_bytes():
    text = " host.攻击 + host.防御"
    with pytest.raises(FormulaSyntaxError) as raised:
        parse(text, LANGUAGE, Scope())
    assert text[slice(*raised.value.span)] == "host.防御"
