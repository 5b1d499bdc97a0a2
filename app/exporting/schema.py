"""The `schema` format: JSON Schema, with which editors complete and check definition files."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from app.exporting.formats import Source
from app.jobs import Progress
from buffruntime.model import ProjectFile
from buffruntime.model.effects import Damage
from buffruntime.model.project import Vocabulary


def render(source: Source, progress: Progress) -> bytes:
    return schema_text(source.project.vocabulary).encode()


def schema_text(vocabulary: Vocabulary) -> str:
    added = list(dict.fromkeys(vocabulary.effects.values()))
    models: list[type[BaseModel]] = [ProjectFile, Damage, *added]
    references, whole = models_json_schema([(model, "validation") for model in models])
    root, damage, *others = (references[model, "validation"] for model in models)
    _widen(whole, damage, others)
    file = whole["$defs"].pop(root["$ref"].rpartition("/")[2])
    file["title"] = "Buff Studio definitions"
    file["properties"] = {"$schema": {"type": "string"}, **file["properties"]}
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **file, **whole}
    return json.dumps(schema, ensure_ascii=False, indent=2) + "\n"


def _widen(schema: Any, member: Any, others: list[Any]) -> None:
    """Adds the plugins' effect kinds to each union that has a built-in one."""
    if isinstance(schema, dict):
        if member in schema.get("anyOf", ()):
            schema["anyOf"] += others
        for part in schema.values():
            _widen(part, member, others)
