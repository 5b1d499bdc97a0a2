"""The `luban` format: a folder that Luban turns into typed loaders for a game's language."""

import json
from typing import Final

from app.exporting.formats import Source
from app.exporting.luban_types import MODULE, Schema, table_name
from app.jobs import Progress
from app.storage.layout import Layout
from buffruntime.model import BUILT_IN_STRATEGIES, SECTIONS

_STUDIO_ONLY: Final = ("hosts", "scenarios")
_CONFIGURATION: Final = {
    "groups": [{"names": ["c"], "default": True}, {"names": ["s"], "default": True}],
    "schemaFiles": [{"fileName": "Defines", "type": ""}],
    "dataDir": "Data",
    "targets": [
        {"name": name, "manager": "Tables", "groups": groups, "topModule": "cfg"}
        for name, groups in {"client": ["c"], "server": ["s"], "all": ["c", "s"]}.items()
    ],
}


def render(source: Source, progress: Progress) -> dict[str, bytes]:
    project, schema = source.project, Schema(source.project.vocabulary)
    tables = {
        name: list(project.section(name).values()) for name in SECTIONS if name not in _STUDIO_ONLY
    }
    tables["strategies"][:0] = BUILT_IN_STRATEGIES.values()  # buffs refer to them
    files, done, total = {}, 0, sum(map(len, tables.values()))
    for name, entries in tables.items():
        bean = schema.bean(SECTIONS[name])
        schema.add("table", name=table_name(name), value=bean.name, input=f"*@{name}.json")
        records = []
        for entry in entries:
            records.append(bean.data(entry))
            progress((done := done + 1) / total)
        files[f"Data/{name}.json"] = Layout().spread(records, "") if records else "[]"
    files[f"Defines/{MODULE}.xml"] = schema.xml()
    files["luban.conf"] = json.dumps(_CONFIGURATION, indent=2)
    return {name: f"{text}\n".encode() for name, text in files.items()}
