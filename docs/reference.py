"""Writes the tables of format.md from the models: `python -m docs.reference`."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from app.document import ABSENT
from app.forms.specs import Spec, kind_label, specs_of, summary_of
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS, Effect, Entry, Step, Trigger
from buffruntime.model.effects import EFFECTS
from buffruntime.model.markers import IsFormula, IsTime, Kinds, Ref, Selects, kinds_of
from buffruntime.model.steps import STEPS
from buffruntime.model.triggers import TRIGGERS

PAGE = Path(__file__).with_name("format.md")
MARKER = "<!-- The rest is written by `python -m docs.reference`. -->\n"


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return introduction + MARKER + "".join(f"\n{block}\n" for block in _blocks())


def _blocks() -> Iterator[str]:
    yield "## Every entry"
    yield from _keys(Entry)
    for section, model in SECTIONS.items():
        yield f"## `{section}`"
        yield summary_of(model)
        yield from _keys(model, Entry)
        if section == "strategies":
            rows = [[f"`{it.id}`", it.description or ""] for it in BUILT_IN_STRATEGIES.values()]
            yield _table(["Built in", "What it does"], rows)
    for family, base in ((TRIGGERS, Trigger), (EFFECTS, Effect), (STEPS, Step)):
        yield f"## {family.family.capitalize()}"
        yield f"`{family.key}` chooses the kind. All kinds have these keys."
        yield from _keys(base, without=family.key)
        for model in dict.fromkeys(family.built_in.values()):
            kinds = kinds_of(model, family.key)
            named = ", ".join(f"`{kind}`" for kind in kinds) if len(kinds) < 4 else "events"
            yield f"### {base.__name__}: {named}"
            yield summary_of(model)
            if len(kinds) >= 4:
                rows = [[f"`{kind}`", kind_label(model, kind, family.key)] for kind in kinds]
                yield _table([f"`{family.key}`", "Runs"], rows)
            yield from _keys(model, base, family.key)


def _keys(
    model: type[BaseModel], base: type[BaseModel] = BaseModel, without: str = ""
) -> Iterator[str]:
    """A table of those that `base` does not have in the same form, then of the records inside."""
    shared = {} if base is BaseModel else specs_of(base)
    specs = {
        key: spec
        for key in model.model_fields
        if key != without
        and (spec := specs_of(model)[key])
        and (key not in shared or shared[key].required != spec.required)
    }
    rows = [
        [f"`{key}`", _type(spec), _default(spec), _meaning(spec)] for key, spec in specs.items()
    ]
    if rows:
        yield _table(["Key", "Value", "Default", "Meaning"], rows)
    for key, spec in specs.items():
        inner = spec.item if spec.control == "list" else spec
        if inner.control == "record" and not inner.marker(Kinds):
            yield f"In `{key}`:"
            yield from _keys(inner.shape.type)


def _type(spec: Spec) -> str:
    if spec.control in ("list", "tags"):
        return "tags" if spec.control == "tags" else f"list: {_type(spec.item)}"
    if spec.control == "pairs":
        return f"name → {_type(spec.item)}"
    if spec.control == "choice":
        return ", ".join(f"`{value}`" for value in spec.choices)
    if kinds := spec.marker(Kinds):
        return "steps" if kinds.family == "reactions" else f"[{kinds.family}](#{kinds.family})"
    if ref := spec.marker(Ref):
        return f"{'number, or ' * (spec.control == 'number')}id in `{ref.section}`"
    if selects := spec.marker(Selects):
        return f"selector of `{selects.section}`"
    if formula := spec.marker(IsFormula):
        return "condition" if formula.gives == "condition" else f"formula{_unit(spec)}"
    if spec.control == "number":
        return ("whole number" if spec.shape.type is int else "number") + _unit(spec)
    words = {"flag": "true or false", "record": "object", "free": "anything", "color": "`#rrggbb`"}
    return words.get(spec.control, "text")


def _unit(spec: Spec) -> str:
    return ", ms" if spec.marker(IsTime) else ""


def _default(spec: Spec) -> str:
    if spec.default is ABSENT:
        return "required"
    if spec.default is None:
        return spec.hints.get("empty", "")
    return f"`{json.dumps(spec.default)}`" if spec.default not in ([], {}) else "empty"


def _meaning(spec: Spec) -> str:
    return f"**{spec.label}.** {spec.help}".strip()


def _table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
