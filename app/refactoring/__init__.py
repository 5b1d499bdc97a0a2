"""Edits that reach across entries. Each is one undoable step, and works on broken entries too."""

from app.refactoring.entries import create, delete, duplicate, free_id
from app.refactoring.renaming import rename, rename_var
from app.refactoring.searching import Usage, dependents, usages

__all__ = [
    "Usage",
    "create",
    "delete",
    "dependents",
    "duplicate",
    "free_id",
    "rename",
    "rename_var",
    "usages",
]
