"""What could come next at the caret."""

import re
from typing import Final, NamedTuple

from app.forms.entries import Field
from app.forms.formulas import language_of, scope_of
from app.forms.options import Option, entries_in, matching, options_for, selectors
from app.forms.spelling import NO_TAGS, TAG_GAP
from buffruntime.formula import names
from buffruntime.text import Text

_NAMES: Final = {
    "host": Text("Who has the buff"),
    "source": Text("The caster"),
    "other": Text("The other party of the event"),
    "target": Text("Who receives the effect"),
    "vars": Text("This buff's captured numbers"),
    "event": Text("The hit, buff or skill under way"),
    "incoming": Text("The new application"),
    "stacks": Text("Present stacks"),
    "max_stacks": Text("The stack limit"),
    "strength": Text("Captured strength"),
    "remaining_ms": Text("Time left, in milliseconds"),
    "remaining_turns": Text("Turns left"),
    "tick": Text("This tick's number, from 1"),
}
_FUNCTIONS: Final = {
    "min": Text("The smallest of several"),
    "max": Text("The largest of several"),
    "abs": Text("Without its sign"),
    "floor": Text("Rounded down"),
    "ceil": Text("Rounded up"),
    "round": Text("Rounded, halves up"),
    "clamp": Text("clamp(value, low, high)"),
    "pick": Text("pick(level, first, second, …)"),
    "chance": Text("chance(0.25) holds one time in four"),
    "random": Text("random(low, high)"),
}
_MEMBERS: Final = {
    "alive": Text("Whether it lives"),
    "casting": Text("Whether it is casting"),
    "has": Text("Whether it has a buff or tag"),
    "stacks": Text("Stacks of matching buffs"),
    "count": Text("How many buffs match"),
    "remaining_ms": Text("The longest time left"),
    "remaining_turns": Text("The most turns left"),
    "cooldown_ms": Text("A skill's cooldown left"),
}
_OWNERS: Final = (*names.PARTIES, "vars", "event", "incoming")
_IN_QUERY: Final = re.compile(r"""(\w+)\.(\w+)\(\s*(['"])([^'"]*)$""")
_IN_NAME: Final = re.compile(r"(?<![\w.])(?:([^\W\d]\w*)\.)?([^\W\d]\w*)?$")


class Completion(NamedTuple):
    """An option's text takes the place of the characters from `start` to `end`."""

    start: int
    end: int
    options: list[Option]


def complete(field: Field, text: str, caret: int, asked: bool = False) -> Completion:
    """`asked`: the user wants the list, rather than being offered it in mid-word."""
    before = text[:caret]
    match field.spec.control:
        case "formula":
            return _in_formula(field, text, caret, asked)
        case "prose" if before.rfind("{") > before.rfind("}"):
            return _in_formula(field, text, caret, asked)
        case "prose":
            return Completion(caret, caret, [])
        case "tags":
            return _in_tags(field, text, caret, asked)
    options = options_for(field)
    return Completion(0, len(text), options if asked else matching(options, text.strip()))


def _in_tags(field: Field, text: str, caret: int, asked: bool) -> Completion:
    present = TAG_GAP.split(text)
    options = [each for each in options_for(field) if each.text not in present]
    if not asked:
        word = TAG_GAP.split(text[:caret])[-1]
        return Completion(caret - len(word), caret, matching(options, word) if word else [])
    if text.strip(f" {NO_TAGS}"):
        more = [Option(f", {each.text}") for each in options]
        return Completion(len(text.rstrip(", ")), len(text), more)
    nothing = [Option(NO_TAGS, Text("No tags at all"))] if field.spec.default is None else []
    return Completion(0, len(text), options + nothing)


def _in_formula(field: Field, text: str, caret: int, asked: bool) -> Completion:
    before, after = text[:caret], text[caret:]
    if query := _IN_QUERY.search(before):
        owner, name, quote, typed = query.groups()
        document = field.entry.document
        found = selectors(document, "skills" if name == "cooldown_ms" else "buffs")
        found += entries_in(document, "skills") if owner == "event" else []
        rest = re.match(rf"[^'\"()]*{quote}\s*\)", after)
        closed = [Option(f"{each.text}{quote})", each.detail) for each in matching(found, typed)]
        return Completion(caret - len(typed), caret + (rest.end() if rest else 0), closed)
    word = _IN_NAME.search(before)
    # In `2 s` the word is a unit.
    if not word or not (word[0] or asked) or re.search(r"\d\s*$", before[: word.start()]):
        return Completion(caret, caret, [])
    typed, rest = word[2] or "", re.match(r"\w*", after)
    options = _members(field, word[1]) if word[1] else _names(field, bool(typed))
    end = caret + (rest.end() if rest else 0)
    return Completion(caret - len(typed), end, matching(options, typed))


def _names(field: Field, with_members: bool) -> list[Option]:
    scope, language = scope_of(field), language_of(field)
    usable = scope.names - (frozenset() if scope.time else names.TIME_READERS)
    options = [
        Option(f"{name}." if name in _OWNERS else name, detail)
        for name, detail in _NAMES.items()
        if name in usable
    ]
    options += [Option(name, formula) for name, formula in language.formulas.items()]
    functions = [*names.FUNCTIONS, *(names.RANDOM_FUNCTIONS if scope.random else ())]
    options += [Option(f"{name}(", _FUNCTIONS.get(name, "")) for name in functions]
    options += [Option(f"{name}(") for name in language.functions]
    options += [Option(word) for word in ("true", "false", "and", "or", "not", "if", "else")]
    if with_members:
        for owner in ("vars", "source", "host"):
            plain = (each for each in _members(field, owner) if isinstance(each.detail, str))
            options += [Option(f"{owner}.{each.text}", each.detail) for each in plain]
    return options


def _members(field: Field, owner: str) -> list[Option]:
    scope = scope_of(field)
    if owner not in scope.names:
        return []
    match owner:
        case "vars":
            return [Option(name) for name in sorted(scope.vars or ())]
        case "event":
            return [Option("amount"), Option("has('", _MEMBERS["has"])]
        case "incoming":
            return [Option(name) for name in names.INCOMING_VALUES]
    if owner not in names.PARTIES:
        return []
    queries = [name for name in names.PARTY_QUERIES if scope.time or name not in names.TIME_READERS]
    return [
        *entries_in(field.entry.document, "attributes"),
        *(Option(f"{name}('", _MEMBERS[name]) for name in queries),
        *(Option(name, _MEMBERS[name]) for name in names.PARTY_FLAGS),
    ]
