"""Warnings of what is legal but rarely meant. Each keeps quiet wherever it has a doubt."""

from app.lints.linter import Linter, dismiss, lint, problems_of, warnings_of

__all__ = ["Linter", "dismiss", "lint", "problems_of", "warnings_of"]
