"""Turns a parsed formula into a function, bound to one world's hosts and random numbers."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NoReturn, Protocol

from buffruntime.formula.names import ANYWHERE, FUNCTIONS, Language, Scope
from buffruntime.formula.parser import Parsed, parse
from buffruntime.formula.syntax import FormulaSyntaxError


class Compiled(Protocol):
    """Gives a finite number, where true is 1, or raises `FormulaError`."""

    def __call__(self, subject: Any, frame: Any = None, /) -> float: ...


# `value - value` is 0 for a finite number and not a number otherwise.
_FUNCTION = """
def formula(subject, frame, place):
    try:
        value = {code} + 0.0
    except Exception as error:
        fail(place, error)
    return value if value - value == 0.0 else fail(place, OverflowError())
"""
_COMPARISON = """
def formula(subject, frame, place):
    try:
        return 1.0 if {code} else 0.0
    except Exception as error:
        fail(place, error)
"""


class Party(Protocol):
    """A host, as `host`, `source`, `other` and `target` see it."""

    @property
    def alive(self) -> bool: ...
    @property
    def casting(self) -> bool: ...
    def read(self, attribute: str) -> float: ...
    def has(self, selector: str) -> bool: ...
    def stacks(self, selector: str) -> int: ...
    def count(self, selector: str) -> int: ...
    def remaining_ms(self, selector: str) -> int: ...
    def remaining_turns(self, selector: str) -> int: ...
    def cooldown_ms(self, selector: str) -> int: ...


class FormulaError(ArithmeticError):
    """A formula that gave no number. `place` is where it stands in the definitions."""

    def __init__(self, place: str, reason: str) -> None:
        super().__init__(f"{place}: {reason}")
        self.place = place
        self.reason = reason


class Environment:
    """Compiles formulas that find sources in `parties` and take random numbers from `draw`."""

    def __init__(
        self, language: Language, parties: Mapping[str, Party], draw: Callable[[], float]
    ) -> None:
        self._language = language
        self._parsed: dict[tuple[str, Scope], Parsed] = {}
        functions = {name: each.call for name, each in {**language.functions, **FUNCTIONS}.items()}
        functions["chance"] = lambda probability: draw() < probability
        functions["random"] = lambda low, high: low + (high - low) * draw()
        self._globals = {
            "__builtins__": {"Exception": Exception, "OverflowError": OverflowError},
            "fail": _fail,
            "functions": functions,
            "parties": parties,
            "power": math.pow,
            "refuse": _refuse,
        }

    def parse(self, value: float | str, scope: Scope = ANYWHERE) -> Parsed:
        """A definition's formulas need no `scope`: loading has checked them against their place.

        One can still name an entry that was left out for its errors. It then fails when it runs.
        """
        key = (str(value), scope)
        if key not in self._parsed:
            try:
                self._parsed[key] = parse(str(value), self._language, scope)
            except FormulaSyntaxError as error:
                if scope is not ANYWHERE:
                    raise
                self._parsed[key] = Parsed(f"refuse({str(error)!r})", (), frozenset(), frozenset())
        return self._parsed[key]

    def compile(self, value: float | str, place: str, scope: Scope = ANYWHERE) -> Compiled:
        if isinstance(value, str):
            parsed = self.parse(value, scope)
            code = _code(_COMPARISON if parsed.is_comparison else _FUNCTION, parsed.code)
            return FunctionType(code, self._globals, argdefs=(None, place))
        constant = float(value)
        return lambda subject, frame=None: constant


@lru_cache(maxsize=8192)
def _code(template: str, expression: str) -> CodeType:
    module = compile(template.format(code=expression), "<formula>", "exec")
    return next(each for each in module.co_consts if isinstance(each, CodeType))


def _refuse(reason: str) -> NoReturn:
    raise LookupError(reason)


def _fail(place: str, error: Exception) -> NoReturn:
    match error:
        case ZeroDivisionError():
            reason = "division by zero"
        case OverflowError():
            reason = "the result is too large, or not a number"
        case ValueError():
            reason = "the result is not a number"
        case _:
            reason = str(error) or type(error).__name__
    raise FormulaError(place, reason) from error
