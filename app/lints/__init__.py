"""Warnings of what is legal but rarely meant. Each keeps quiet wherever it has a doubt."""

from app.lints.linter import Linter, dismiss, lint, pass_on_lints, problems_of, warnings_of

__all__ = ["Linter", "dismiss", "lint", "pass_on_lints", "problems_of", "warnings_of"]
