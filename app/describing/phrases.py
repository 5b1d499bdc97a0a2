"""Formulas, names and lists as parts of a sentence."""

import ast
from collections.abc import Sequence
from typing import Final

from app.durations import format_duration
from app.naming import name_of
from buffruntime import Project
from buffruntime.formula.syntax import Syntax
from buffruntime.text import Text, number_text

PARTIES: Final = {
    "host": Text("the host"),
    "source": Text("the caster"),
    "other": Text("the other party"),
    "target": Text("the receiver"),
    "allies": Text("all allies"),
    "enemies": Text("all enemies"),
}
_NAMES: Final = {
    "stacks": Text("stacks"),
    "max_stacks": Text("the stack limit"),
    "strength": Text("its strength"),
    "remaining_ms": Text("the milliseconds left"),
    "remaining_turns": Text("the turns left"),
    "tick": Text("the tick's number"),
}
_SIGNS: Final[dict[type, tuple[str, int]]] = {
    ast.Add: ("+", 5),
    ast.Sub: ("−", 5),
    ast.Mult: ("×", 6),
    ast.Div: ("÷", 6),
    ast.FloorDiv: ("//", 6),
    ast.Mod: ("mod", 6),
    ast.Pow: ("^", 8),
    ast.Eq: ("=", 4),
    ast.NotEq: ("≠", 4),
    ast.Lt: ("<", 4),
    ast.LtE: ("≤", 4),
    ast.Gt: (">", 4),
    ast.GtE: ("≥", 4),
}
"""With how tightly each binds."""
_LONGEST_WORDED: Final = 200
"""A longer formula is clearer as it is written."""


def verbatim(text: object) -> Text:
    return Text("{text}", text=text)


def listed(items: Sequence[Text | str]) -> Text:
    if len(items) < 2:
        return verbatim(items[0] if items else "")
    half = len(items) // 2
    return Text("{first}, {second}", first=listed(items[:half]), second=listed(items[half:]))


def per_stack(formula: float | str) -> float | str | None:
    """What is multiplied by `stacks`, if that is the whole formula."""
    if not isinstance(formula, str):
        return None
    syntax = Syntax(formula)
    match syntax.tree:
        case ast.BinOp(rest, ast.Mult(), ast.Name("stacks")) | ast.BinOp(
            ast.Name("stacks"), ast.Mult(), rest
        ):
            number = _constant(rest)
            return formula[slice(*syntax.span(rest))] if number is None else number
    return None


class Phrases:
    """For the formulas of valid entries."""

    def __init__(self, project: Project) -> None:
        self.project = project

    def name(self, section: str, key: str) -> str:
        """An entry's name, or a `#tag` as it is."""
        return name_of(self.project, section, key)

    def formula(self, formula: float | str) -> Text:
        if not isinstance(formula, str):
            return verbatim(number_text(formula))
        if len(formula) > _LONGEST_WORDED:
            return verbatim(formula)
        return self._within(Syntax(formula).tree, 0)

    def time(self, formula: float | str) -> Text:
        if isinstance(formula, str):
            return Text("({formula}) ms", formula=self.formula(formula))
        return verbatim(format_duration(formula))

    def _within(self, node: ast.expr, binding: int) -> Text:
        text, own = self._worded(node)
        return Text("({text})", text=text) if own < binding else text

    def _worded(self, node: ast.expr) -> tuple[Text, int]:
        if (number := _constant(node)) is not None:
            return verbatim(number_text(number)), 7 if number < 0 else 9
        match node:
            case ast.BinOp(ast.Attribute() as whole, ast.Mult(), ast.Constant(float(share))) | (
                ast.BinOp(ast.Constant(float(share)), ast.Mult(), ast.Attribute() as whole)
            ):
                percent = number_text(share * 100)
                return Text("{percent}% of {whole}", percent=percent, whole=self._atom(whole)), 6
            case ast.BinOp(left, operator, right):
                sign, binding = _SIGNS[type(operator)]
                first = self._within(left, binding + isinstance(operator, ast.Pow))
                return _infix(first, sign, self._within(right, binding + 1)), binding
            case ast.Compare(left, operators, rights):
                text = self._within(left, 5)
                for comparison, right in zip(operators, rights, strict=True):
                    text = _infix(text, _SIGNS[type(comparison)][0], self._within(right, 5))
                return text, 4
            case ast.BoolOp(joint, [head, *tail]):
                text = self._within(head, 3)
                for more in (self._within(each, 3) for each in tail):
                    both = Text("{first} and {second}", first=text, second=more)
                    either = Text("{first} or {second}", first=text, second=more)
                    text = both if isinstance(joint, ast.And) else either
                return text, 2
            case ast.UnaryOp(ast.Not(), operand):
                return Text("not ({condition})", condition=self._within(operand, 0)), 3
            case ast.UnaryOp(unary, operand):
                sign = "−" if isinstance(unary, ast.USub) else ""
                return Text("{sign}{value}", sign=sign, value=self._within(operand, 7)), 7
            case ast.IfExp(test, body, otherwise):
                then, when, other = (self._within(each, 2) for each in (body, test, otherwise))
                return Text("{then} if {when}, else {other}", then=then, when=when, other=other), 1
        return self._atom(node), 9

    def _atom(self, node: ast.expr) -> Text:
        match node:
            case ast.Name(name):
                return _NAMES.get(name) or verbatim(self.name("formulas", name))
            case ast.Attribute(ast.Name("vars"), name):
                return verbatim(name)
            case ast.Attribute(ast.Name("event")):
                return Text("the hit's amount")
            case ast.Attribute(ast.Name(owner), member) if owner in PARTIES:
                return self._member(PARTIES[owner], member)
            case ast.Call(ast.Attribute(ast.Name(owner), query), [ast.Constant(str(selector))]):
                return self._query(PARTIES.get(owner) or Text("the event"), query, selector)
            case ast.Call(ast.Name("chance"), [ast.Constant(float(share))]):
                return Text("a {percent}% chance comes up", percent=number_text(share * 100))
            case ast.Call(ast.Name("pick"), [level, *values]):
                table = listed([self._within(each, 2) for each in values])
                return Text("[{table}] by {level}", table=table, level=self._within(level, 9))
            case ast.Call(ast.Name(function), arguments):
                values_text = listed([self._within(each, 2) for each in arguments])
                return Text("{function}({values})", function=function, values=values_text)
        return verbatim(ast.unparse(node))

    def _member(self, who: Text, member: str) -> Text:
        if member == "alive":
            return Text("{who} is alive", who=who)
        if member == "casting":
            return Text("{who} is casting", who=who)
        return Text("{who}'s {attribute}", who=who, attribute=self.name("attributes", member))

    def _query(self, who: Text, query: str, selector: str) -> Text:
        what = self.name("skills" if query == "cooldown_ms" else "buffs", selector)
        return {
            "has": Text("{who} has {what}", who=who, what=what),
            "stacks": Text("{who}'s stacks of {what}", who=who, what=what),
            "count": Text("{who}'s number of {what}", who=who, what=what),
            "remaining_ms": Text("{who}'s milliseconds left of {what}", who=who, what=what),
            "remaining_turns": Text("{who}'s turns left of {what}", who=who, what=what),
            "cooldown_ms": Text("{who}'s cooldown left of {what}", who=who, what=what),
        }[query]


def _infix(left: Text, sign: str, right: Text) -> Text:
    return Text("{left} {sign} {right}", left=left, sign=sign, right=right)


def _constant(node: ast.expr) -> float | None:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number) | float(number))):
            return -number
    return None
