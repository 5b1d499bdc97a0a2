"""Works a formula out again on rebuilt state, part by part. It never draws a random number."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.debugging.moments import Moment, Subject
from buffruntime.formula import (
    Compiled,
    Environment,
    FormulaError,
    FormulaSyntaxError,
    Party,
    parse,
)
from buffruntime.formula.names import ANYWHERE
from buffruntime.formula.syntax import Syntax
from buffruntime.text import Text, number_text

_TRUTHS = ("true", "false")
_CONDITION_MEMBERS = ("has", "alive", "casting")


class Evaluation(NamedTuple):
    formula: str
    value: float | None
    """None if it failed."""
    error: Text | None = None
    is_condition: bool = False
    parts: tuple[Evaluation, ...] = ()
    """Its sub-expressions that were reached, without plain numbers."""
    draws: tuple[float, ...] = ()
    """The recorded random numbers that it took."""
    named: str | None = None
    """The named formula that it is."""

    @property
    def result(self) -> Text:
        if self.value is None:
            return Text("failed: {reason}", reason=self.error)
        if self.is_condition:
            return Text("true") if self.value else Text("false")
        return Text("{value}", value=number_text(self.value))


class Event(NamedTuple):
    amount: float = 0.0
    labels: frozenset[str] = frozenset()


@dataclass
class Frame:
    """One run of a trigger or skill, as its formulas see it."""

    other: Party
    target: Party
    event: Event = Event()  # noqa: RUF009
    tick: int = 0


class Evaluator:
    """Formulas take `draws` in turn, so evaluate them in the order in which they ran."""

    def __init__(
        self,
        moment: Moment,
        draws: Sequence[float] = (),
        parties: Mapping[str, Party] | None = None,
    ) -> None:
        self._draws = tuple(draws)
        self._taken = 0
        self._language = moment.project.language
        self._environment = Environment(
            self._language, moment if parties is None else parties, self._draw
        )

    def compile(self, formula: float | str) -> Compiled:
        """For the value alone, many times over."""
        return self._environment.compile(formula, str(formula))

    def value(self, formula: float | str, subject: Subject, frame: object = None) -> float:
        """Raises `FormulaError`."""
        return self.compile(formula)(subject, frame)

    def explain(self, formula: float | str, subject: Subject, frame: object = None) -> Evaluation:
        """The value with its parts. A failure is part of the answer."""
        if not isinstance(formula, str):
            return Evaluation(number_text(formula), float(formula))
        try:
            parse(formula, self._language, ANYWHERE)
        except FormulaSyntaxError as error:
            return Evaluation(formula, None, error.text)
        syntax = Syntax(formula)
        return self._explain(syntax.tree, syntax, formula, subject, frame)

    def _explain(
        self, node: ast.expr, syntax: Syntax, whole: str, subject: Subject, frame: object
    ) -> Evaluation:
        text, start = whole[slice(*syntax.span(node))].replace("\n", " "), self._taken
        value, error = None, None
        try:
            value = self.value(text, subject, frame)
        except FormulaError as failure:
            error = Text("{reason}", reason=failure.reason)
        # The parts take the same draws over again.
        end, self._taken = self._taken, start
        named = text if isinstance(node, ast.Name) and text in self._language.formulas else None
        if named is None:
            parts = tuple(self._parts(node, syntax, whole, subject, frame))
        else:
            parts = (self.explain(self._language.formulas[named], subject, frame),)
        self._taken = end
        is_condition = parts[0].is_condition if named else _is_condition(node)
        if isinstance(node, ast.BoolOp):
            is_condition = value in (0, 1)
        parts = tuple(each for each in parts if not _is_literal(each.formula))
        return Evaluation(text, value, error, is_condition, parts, self._draws[start:end], named)

    def _parts(
        self, node: ast.expr, syntax: Syntax, whole: str, subject: Subject, frame: object
    ) -> Iterator[Evaluation]:
        if isinstance(node, ast.IfExp):
            yield (test := self._explain(node.test, syntax, whole, subject, frame))
            if test.value is not None:
                branch = node.body if test.value else node.orelse
                yield self._explain(branch, syntax, whole, subject, frame)
            return
        for operand in _operands(node):
            yield (part := self._explain(operand, syntax, whole, subject, frame))
            decides = isinstance(node, ast.BoolOp) and bool(part.value) == isinstance(
                node.op, ast.Or
            )
            if decides or part.value is None:
                return

    def _draw(self) -> float:
        if self._taken == len(self._draws):
            raise LookupError("no random number was drawn here")
        self._taken += 1
        return self._draws[self._taken - 1]


def evaluate(moment: Moment, formula: float | str, host: str) -> Evaluation:
    """A formula that reads one host, as an `expect` step's does."""
    return Evaluator(moment).explain(formula, Subject(moment.party(host)))


def _operands(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BinOp():
            # To its author `a + b - c` has three parts, though its tree leans left.
            adds, operands = isinstance(node.op, ast.Add | ast.Sub), []
            left: ast.expr = node
            while isinstance(left, ast.BinOp) and isinstance(left.op, ast.Add | ast.Sub) == adds:
                operands.append(left.right)
                left = left.left
            return [left, *reversed(operands)]
        case ast.UnaryOp(operand=operand):
            return [operand]
        case ast.BoolOp(values=values):
            return values
        case ast.Compare(left, _, rights):
            return [left, *rights]
        case ast.Call(ast.Name(), arguments):
            return arguments
    return []


def _is_condition(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Call(ast.Name(id="chance")):
            return True
        case ast.Attribute(attr=member) | ast.Call(ast.Attribute(attr=member)):
            return member in _CONDITION_MEMBERS
    return isinstance(node, ast.Name) and node.id in _TRUTHS


def _is_literal(text: str) -> bool:
    return text in _TRUTHS or text.lstrip("-+").replace(".", "", 1).isdecimal()
