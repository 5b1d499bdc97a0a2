"""Formulas: a whitelisted subset of Python's expressions, compiled to plain functions."""

from buffruntime.formula.compiler import Compiled, Environment, FormulaError, Party
from buffruntime.formula.functions import SplitMix64, floor, nearest
from buffruntime.formula.names import Function, Language, Scope
from buffruntime.formula.parser import Mention, Parsed, parse
from buffruntime.formula.syntax import FormulaSyntaxError

__all__ = [
    "Compiled",
    "Environment",
    "FormulaError",
    "FormulaSyntaxError",
    "Function",
    "Language",
    "Mention",
    "Parsed",
    "Party",
    "Scope",
    "SplitMix64",
    "floor",
    "nearest",
    "parse",
]
