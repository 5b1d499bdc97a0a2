"""Checks a formula against the whitelist and rewrites it as Python of our own making.

Users' text reaches the output only through `repr`, so nothing that they type can run. The
output reads `subject` (the instance, or a skill's cast) and `frame` (the running trigger, or
the incoming application in a strategy rule).
"""

import ast
import sys
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, NoReturn

from buffruntime.formula import names
from buffruntime.formula.names import Language, Scope
from buffruntime.formula.syntax import (
    DEEPEST,
    LONGEST,
    TOO_DEEP,
    TOO_LONG,
    FormulaSyntaxError,
    Syntax,
)
from buffruntime.text import Text, suggesting

_SUMS: Final = {ast.Add: "+", ast.Sub: "-"}
_PRODUCTS: Final = {ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_UNARY: Final = {ast.USub: "-", ast.UAdd: "+", ast.Not: "not "}
_COMPARISONS: Final = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_PARTY_CODE: Final = {
    "host": "subject.host",
    "source": "parties.get(subject.source, subject.host)",
    "other": "frame.other",
    "target": "frame.target",
}

MentionKind = Literal["attributes", "formulas", "vars", "buffs", "skills"]


class Mention(NamedTuple):
    """A name from the project that a formula uses; for `buffs`, a selector."""

    kind: MentionKind
    name: str
    span: tuple[int, int]
    """Its characters, quotes included; or those of the named formula that it came through."""
    direct: bool = True


@dataclass(frozen=True, slots=True)
class Parsed:
    code: str
    mentions: tuple[Mention, ...]
    reads: frozenset[tuple[str, str]]
    """(party, topic) pairs. A topic is an attribute id, `.buffs`, `.alive` or `.casting`."""
    names: frozenset[str]
    """The context names used, such as `stacks` and `event`."""
    is_comparison: bool = False


def parse(text: str, language: Language, scope: Scope) -> Parsed:
    """Raises `FormulaSyntaxError` at the first fault."""
    parser = _Parser(Syntax(text), language, scope, len(text))
    code = parser.value(parser.syntax.tree, 1)
    uses = tuple(parser.mentions), frozenset(parser.reads), frozenset(parser.names)
    return Parsed(code, *uses, isinstance(parser.syntax.tree, ast.Compare))


class _Parser:
    def __init__(self, syntax: Syntax, language: Language, scope: Scope, length: int) -> None:
        self.syntax = syntax
        self.language = language
        self.scope = scope
        self.length = length
        self.expanding: list[str] = []
        self.mentions: list[Mention] = []
        self.reads: set[tuple[str, str]] = set()
        self.names: set[str] = set()

    def value(self, node: ast.expr, depth: int) -> str:
        if depth > DEEPEST:
            self._fail(TOO_DEEP, node)
        below = depth + 1
        match node:
            case ast.Constant(value=bool()):
                self._fail(Text("Write true and false in small letters."), node)
            case ast.Constant(value=int() | float() as number):
                if number > sys.float_info.max:
                    self._fail(Text("This number is too large."), node)
                return repr(float(number))
            case ast.Constant(value=str()):
                self._fail(Text("Quoted text belongs in a query, as in host.has('burn')."), node)
            case ast.BinOp(left, ast.Pow(), right):
                return f"power({self.value(left, below)}, {self.value(right, below)})"
            case ast.BinOp(op=ast.BitXor()):
                self._fail(Text("Write ** for a power."), node)
            case ast.BinOp(op=operator) if type(operator) in _SUMS | _PRODUCTS:
                return self._chain(node, below)
            case ast.UnaryOp(operator, operand) if type(operator) in _UNARY:
                return f"({_UNARY[type(operator)]}{self.value(operand, below)})"
            case ast.BoolOp(operator, operands):
                word = " and " if isinstance(operator, ast.And) else " or "
                return f"({word.join(self.value(operand, below) for operand in operands)})"
            case ast.Compare(left, signs, rights) if all(type(s) in _COMPARISONS for s in signs):
                code = self.value(left, below)
                for sign, right in zip(signs, rights, strict=True):
                    code += f" {_COMPARISONS[type(sign)]} {self.value(right, below)}"
                return f"({code})"
            case ast.IfExp(test, body, otherwise):
                parts = (self.value(part, below) for part in (body, test, otherwise))
                return "({} if {} else {})".format(*parts)
            case ast.Name():
                return self._bare_name(node, depth)
            case ast.Attribute(ast.Name() as owner):
                return self._member(node, owner)
            case ast.Call(ast.Name() as function, arguments, []):
                return self._call(function, [self.value(each, below) for each in arguments])
            case ast.Call(ast.Attribute(ast.Name() as owner, query), _, []):
                return self._query(node, owner, query)
        self._fail(Text("Formulas have only numbers, arithmetic, comparisons and names."), node)

    def _chain(self, node: ast.expr, depth: int) -> str:
        """`a + b + c` is one level to its author, though its tree leans left."""
        assert isinstance(node, ast.BinOp)
        signs = _SUMS if type(node.op) in _SUMS else _PRODUCTS
        tail = []
        while isinstance(node, ast.BinOp) and type(node.op) in signs:
            tail.append((signs[type(node.op)], node.right))
            node = node.left
        code = self.value(node, depth)
        for sign, operand in reversed(tail):
            code += f" {sign} {self.value(operand, depth)}"
        return f"({code})"

    def _bare_name(self, node: ast.Name, depth: int) -> str:
        name = node.id
        if name in ("true", "false"):
            return "1.0" if name == "true" else "0.0"
        if name in names.INSTANCE_VALUES or name == "tick":
            self._use(node)
            self._allow_time(name, node)
            return "frame.tick" if name == "tick" else f"subject.{name}"
        if name in self.language.formulas:
            return self._expand(node, depth)
        if name in names.RESERVED:
            self._fail(Text("“{name}” is not a value by itself.", name=name), node)
        known = [*self.scope.names, *self.language.formulas, "true", "false"]
        known += [f"host.{attribute}" for attribute in self.language.attributes]
        known += [f"vars.{var}" for var in self.scope.vars or ()]
        self._fail(suggesting(Text("Nothing is called “{name}”.", name=name), name, known), node)

    def _expand(self, node: ast.Name, depth: int) -> str:
        name, outer, span = node.id, self.syntax, self.syntax.span(node)
        if name in self.expanding:
            cycle = " → ".join([*self.expanding[self.expanding.index(name) :], name])
            self._fail(Text("Named formulas use each other: {cycle}.", cycle=cycle), node)
        text = self.language.formulas[name]
        self.length += max(len(text) - len(name), 1)
        if self.length > LONGEST:
            self._fail(TOO_LONG, node)
        self.mentions.append(Mention("formulas", name, span))
        first_inner = len(self.mentions)
        self.expanding.append(name)
        try:
            self.syntax = Syntax(text)
            code = self.value(self.syntax.tree, depth + 1)
        except FormulaSyntaxError as error:
            message = error.text
            if len(self.expanding) == 1:
                message = Text("In the formula “{name}”: {message}", name=name, message=message)
            raise FormulaSyntaxError(message, span) from None
        finally:
            self.expanding.pop()
            self.syntax = outer
        inner = self.mentions[first_inner:]
        self.mentions[first_inner:] = [each._replace(span=span, direct=False) for each in inner]
        return code

    def _member(self, node: ast.Attribute, owner: ast.Name) -> str:
        self._use(owner)
        member = node.attr
        if owner.id == "vars":
            if self.scope.vars is not None and member not in self.scope.vars:
                message = Text("No var called “{name}” is declared before this.", name=member)
                self._fail(suggesting(message, member, self.scope.vars), node)
            self._mention_member("vars", node)
            return f"subject.vars[{member!r}]"
        if owner.id == "event" and member == "amount":
            return "frame.event.amount"
        if owner.id == "incoming" and member in names.INCOMING_VALUES:
            return f"frame.{member.removesuffix('_ms')}"
        if owner.id not in names.PARTIES:
            self._fail(Text("“{owner}” has no “{name}”.", owner=owner.id, name=member), node)
        if member in names.PARTY_FLAGS:
            self.reads.add((owner.id, f".{member}"))
            return f"{_PARTY_CODE[owner.id]}.{member}"
        if member not in self.language.attributes:
            if member in names.PARTY_QUERIES:
                self._fail(Text("Say of what, as in host.{name}('burn').", name=member), node)
            message = Text("No attribute is called “{name}”.", name=member)
            self._fail(suggesting(message, member, self.language.attributes), node)
        self.reads.add((owner.id, member))
        self._mention_member("attributes", node)
        return f"{_PARTY_CODE[owner.id]}.read({member!r})"

    def _query(self, node: ast.Call, owner: ast.Name, query: str) -> str:
        self._use(owner)
        offered = names.PARTY_QUERIES if owner.id in names.PARTIES else ()
        if query not in offered and (owner.id, query) != ("event", "has"):
            message = Text("“{owner}” has no query “{name}”.", owner=owner.id, name=query)
            self._fail(suggesting(message, query, offered), node.func)
        match node.args:
            case [ast.Constant(value=str(selector)) as argument]:
                pass
            case _:
                self._fail(Text("{name}() takes one id or #tag, in quotes.", name=query), node)
        self._allow_time(query, node)
        kind: MentionKind = "skills" if query == "cooldown_ms" else "buffs"
        self.mentions.append(Mention(kind, selector, self.syntax.span(argument)))
        if owner.id == "event":
            return f"({selector!r} in frame.event.labels)"
        self.reads.add((owner.id, ".buffs"))
        return f"{_PARTY_CODE[owner.id]}.{query}({selector!r})"

    def _call(self, node: ast.Name, arguments: list[str]) -> str:
        name = node.id
        functions = {**self.language.functions, **names.FUNCTIONS}
        most: int | None
        if name in names.RANDOM_FUNCTIONS:
            if not self.scope.random:
                self._fail(Text("Randomness is not allowed here. Capture it in a var."), node)
            least = most = names.RANDOM_FUNCTIONS[name]
        elif name in functions:
            least, most = functions[name].least, functions[name].most
        else:
            message = Text("No function is called “{name}”.", name=name)
            self._fail(suggesting(message, name, [*functions, *names.RANDOM_FUNCTIONS]), node)
        if len(arguments) < least:
            self._fail(Text("{name}() needs {count} or more values.", name=name, count=least), node)
        if most is not None and len(arguments) > most:
            self._fail(Text("{name}() takes no more than {count}.", name=name, count=most), node)
        return f"functions[{name!r}]({', '.join(arguments)})"

    def _use(self, node: ast.Name) -> None:
        name = node.id
        if name not in names.CONTEXT_NAMES:
            message = Text("Nothing is called “{name}”.", name=name)
            self._fail(suggesting(message, name, self.scope.names), node)
        if name not in self.scope.names:
            self._fail(Text("“{name}” has no meaning here.", name=name), node)
        self.names.add(name)

    def _allow_time(self, name: str, node: ast.expr) -> None:
        if name in names.TIME_READERS and not self.scope.time:
            self._fail(Text("Time remaining cannot be followed here. Use a tick instead."), node)

    def _mention_member(self, kind: MentionKind, node: ast.Attribute) -> None:
        _, end = self.syntax.span(node)
        self.mentions.append(Mention(kind, node.attr, (end - len(node.attr), end)))

    def _fail(self, message: Text, node: ast.expr) -> NoReturn:
        raise FormulaSyntaxError(message, self.syntax.span(node))
