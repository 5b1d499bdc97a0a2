"""Reads the export by the rules of Luban's own loaders."""

import json
import re
from xml.etree import ElementTree

import pytest

import definitions
from app.document import Document
from app.exporting import FORMATS, Source, export

PLAIN = {"string": (str,), "bool": (bool,), "long": (int,), "double": (int, float)}
ATTRIBUTES = {
    "bean": {"name", "alias", "comment"},
    "enum": {"name", "comment"},
    "var": {"name", "type", "alias", "value", "comment"},
    "table": {"name", "value", "input"},
    "module": {"name"},
}


class Luban:
    def __init__(self, document, folder):
        export(Source.of(document), FORMATS["luban"], folder)
        conf = json.loads((folder / "luban.conf").read_bytes())
        (xml,) = (folder / conf["schemaFiles"][0]["fileName"]).iterdir()
        self.module = ElementTree.parse(xml).getroot()
        declared = [each for each in self.module.iter() if each.tag in ("bean", "enum", "table")]
        self.types = {each.get("name"): each for each in declared}
        assert len({name.lower() for name in self.types}) == len(declared)
        assert all(set(each.attrib) <= ATTRIBUTES[each.tag] for each in self.module.iter())
        self.tables = {
            f"buffs.{table.get('name')}": json.loads(
                (folder / conf["dataDir"] / table.get("input").removeprefix("*@")).read_bytes()
            )
            for table in self.module.findall("table")
        }
        for table in self.module.findall("table"):
            self.read(f"list,{table.get('value')}", self.tables[f"buffs.{table.get('name')}"])

    def read(self, kind, value):
        if kind.startswith("list,"):
            assert isinstance(value, list)
            for item in value:
                self.read(kind.removeprefix("list,").strip("()"), item)
            return
        name, nullable, table = re.fullmatch(r"(\w+)(\??)(?:#ref=(.+))?", kind).groups()
        if value is None:
            assert nullable
        elif name in PLAIN:
            assert type(value) in PLAIN[name]
            assert not table or value in [record["id"] for record in self.tables[table]]
        elif self.types[name].tag == "enum":
            assert value in [item.get("alias") for item in self.types[name]]
        else:
            bean = self.types[name]
            subtypes = {each.get("name"): each for each in bean.findall("bean")}
            fields = bean.findall("var") + ([*subtypes[value["$type"]]] if subtypes else [])
            assert sorted(each.get("name") for each in fields) == sorted(value.keys() - {"$type"})
            for field in fields:
                self.read(field.get("type"), value[field.get("name")])


@pytest.mark.parametrize("example", definitions.EXAMPLES)
def test_the_data_fits_the_schema(example, tmp_path):
    document = Document.open(definitions.EXAMPLES[example])
    buffs = Luban(document, tmp_path).tables["buffs.TbBuffs"]
    assert [buff["id"] for buff in buffs] == list(document.project.buffs)


def test_vars_keep_their_order_and_no_tags_differs_from_unset(write_project, tmp_path):
    effects = [{"kind": "heal", "amount": 1}, {"kind": "heal", "amount": 1, "tags": []}]
    buff = {
        "id": "a",
        "vars": {"z": 1, "b": "vars.z"},
        "triggers": [{"on": "applied", "effects": effects}],
    }
    path = write_project({"attributes": [{"id": "hp", "kind": "health"}], "buffs": [buff]})
    (record,) = Luban(Document.open(path), tmp_path / "out").tables["buffs.TbBuffs"]
    assert record["vars"] == [{"name": "z", "value": "1"}, {"name": "b", "value": "vars.z"}]
    assert [each["tags"] for each in record["triggers"][0]["effects"]] == [None, {"items": []}]


def test_a_plugins_effect_is_a_subtype_with_no_keyword_for_a_name(with_plugin, tmp_path):
    (record,) = Luban(with_plugin, tmp_path / "out").tables["buffs.TbBuffs"]
    effect = record["triggers"][0]["effects"][0]
    assert (effect["$type"], effect["style"], effect["end_value"]) == (
        "KnockbackEffect",
        "launch",
        300,
    )
