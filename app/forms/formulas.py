"""What a formula may say where it stands, worked out from raw data that may have errors."""

from app.forms.entries import Field, named
from buffruntime.formula import Language, Parsed, Scope, parse
from buffruntime.loading.scopes import scope_at


def scope_of(field: Field) -> Scope:
    declared = {str(var.step): 0 for var in field.entry.child("vars").items()}
    owners = tuple(
        record.model.model_construct(vars=declared, on=record.kind) for record in field.records()
    )
    return scope_at(field.path, owners)


def language_of(field: Field) -> Language:
    """Unlike the project's own, it knows the attributes and formulas that have errors."""
    document = field.entry.document
    return Language(
        frozenset(key for key, _ in named(document, "attributes")),
        {key: str(raw.get("value", 0)) for key, raw in named(document, "formulas")},
        document.project.vocabulary.functions,
    )


def check(field: Field, text: str) -> Parsed:
    """Raises `FormulaSyntaxError`."""
    return parse(text, language_of(field), scope_of(field))
